"""Turns `--device` into the phones of a run."""

from collections.abc import Sequence

from usersim.engine.phones import Phones, Unlimited
from usersim.spec.case import Case
from usersim.spec.errors import InputError
from usersim.wiring.options import Options


def kinds(options: Options, cases: Sequence[Case]) -> str:
    """What a report calls the device. Serials move no score, so a run may be resumed on other ones."""
    if not options.on_android:
        return " and ".join(sorted({"still" if case.still else options.device for case in cases}))
    return " and ".join(sorted({"native" if case.is_native else "browser" for case in cases}))


def find_phones(options: Options, cases: Sequence[Case]) -> Phones:
    if options.device != "virtual" and (still := next((case for case in cases if case.still), None)):
        raise InputError(f"task {still.task} is a screenshot, and is played only with --device virtual")
    if not options.on_android:
        if native := next((case for case in cases if case.is_native), None):
            raise InputError(f"task {native.task} is played on Android's own apps, so it needs --device adb")
        return Unlimited()
    if options.engine == "ray":
        return Unlimited()  # never lent: each worker finds its device on its own node
    from usersim.phone.android.attached import attached
    from usersim.phone.android.pool import Pool

    found = attached(options.serials)
    pool = Pool(found.drivers, options.allow_data_loss)
    for case in cases:
        pool.require_fit(case)
    pool.warnings += [f"A device was not used. {why}" for why in found.passed_over]
    return pool
