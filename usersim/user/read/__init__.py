"""Turns a message into typed requests. A reader is shown what facts are about, and decides nothing."""
