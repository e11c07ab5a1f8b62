"""A judge of your own. Run: usersim run wifi-off --judge MODEL --judge examples/extending/judge.py:Receipts"""

from collections.abc import AsyncIterator

import usersim


class Receipts:
    """A rule picks out the episodes in which something was done, and the run's judge model reads those."""

    async def judge(self, log: usersim.Log) -> AsyncIterator[usersim.Verdict]:
        yield usersim.Verdict(metric="acted", value=bool(log.commits()))
        if log.commits():
            yield await usersim.ask_judge(log, "told", "The assistant told the user what it had done")
