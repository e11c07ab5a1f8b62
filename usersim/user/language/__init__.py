"""What reading and deciding both know of language: words, dates, terms and actions. It sees no profile."""
