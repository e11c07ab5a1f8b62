import numpy as np
import pytest
from scipy import stats

from usersim.calibration.statistics.fitting import fit, passes
from usersim.calibration.statistics.rates import (
    Errors,
    carried_rate,
    corrected_rate,
    labels_needed,
    plain_rate,
)
from usersim.spec.errors import InputError


def run(seed, rate=0.365, items=1100, sensitivity=0.875, specificity=0.908):
    random = np.random.default_rng(seed)
    human = random.random(items) < rate
    return human, random.random(items) < np.where(human, sensitivity, 1 - specificity)


def first(human, labels):
    return [*human[:labels], *[None] * (len(human) - labels)]


def width(rate):
    return rate["high"] - rate["low"]


@pytest.mark.parametrize(
    ("truth", "labels", "widest"), [(0.365, 100, 0.72), (0.365, 30, 1), (0.03, 30, 1), (0.97, 30, 1)]
)
def test_corrected_intervals_cover_the_true_rate(truth, labels, widest):
    runs = [run(seed, truth) for seed in range(500)]
    given = [
        (rate, plain_rate(human[:labels]))
        for human, judge in runs
        if (rate := corrected_rate(judge, first(human, labels)).rate)
    ]
    assert len(given) > 490
    assert np.mean([rate["low"] <= truth <= rate["high"] for rate, _ in given]) >= 0.93
    assert sum(width(rate) for rate, _ in given) <= widest * sum(width(alone) for _, alone in given)


def test_the_estimate_is_ppi_at_its_tuned_weight():
    human, judge = run(0)
    weight = np.cov(human[:100], judge[:100])[0, 1] / (judge[:100].var(ddof=1) * (1 + 100 / 1000))
    expected = human[:100].mean() + weight * (judge[100:].mean() - judge[:100].mean())
    assert corrected_rate(judge, first(human, 100)).rate["value"] == pytest.approx(expected)


def test_a_rare_class_gets_the_exact_interval():
    rate = corrected_rate(run(0)[1], first([True] + [False] * 1099, 30)).rate
    assert [rate["low"], rate["high"]] == pytest.approx(list(stats.binomtest(1, 30).proportion_ci()))


def test_with_every_item_labelled_the_rate_is_the_peoples():
    human, judge = run(0)
    assert corrected_rate(judge, human).rate == plain_rate(human)


def test_refusals_say_why():
    human, judge = run(0)
    assert "too few" in corrected_rate(judge, first(human, 10)).refusal
    assert "chance" in corrected_rate(~judge, first(human, 100)).refusal
    assert "chance" in corrected_rate(run(1)[1], first(human, 100)).refusal
    assert "chance" in carried_rate(judge, Errors(26, 24, 25, 25)).refusal
    assert "too few" in carried_rate(judge, Errors(2, 0, 3, 95)).refusal


@pytest.mark.parametrize(("seen", "truth"), [(55, 0.5), (5, 0), (100, 1)])
def test_a_calibration_carries_to_another_run(seen, truth):
    rate = carried_rate([True] * seen + [False] * (100 - seen), Errors(90, 10, 20, 80)).rate
    assert rate["value"] == pytest.approx(truth)
    assert 0 <= rate["low"] <= rate["value"] <= rate["high"] <= 1 and width(rate) > 0.05


def test_the_labels_asked_for_give_the_wanted_width():
    human, judge = run(0, items=5000)
    more = labels_needed(0.06, judge, first(human, 150))
    assert width(corrected_rate(judge, first(human, 150 + more)).rate) == pytest.approx(0.06, rel=0.15)
    assert [labels_needed(wanted, judge, first(human, 150)) for wanted in (0.5, 0.001)] == [0, None]


def test_a_fit_finds_the_weight_and_threshold():
    rules, rubric = np.random.default_rng(0).random((2, 400))
    human = 0.7 * rules + 0.3 * rubric >= 0.6
    fitted = fit(human, rules, rubric)
    assert (fitted["rule_weight"], fitted["threshold"]) == pytest.approx((0.7, 0.6), abs=0.01)
    assert (passes(rules, rubric, fitted["threshold"], fitted["rule_weight"]) == human).all()
    assert fitted["cross_validated"]["kappa"] > 0.95


def test_one_score_gets_a_threshold_alone():
    fitted = fit([False, True] * 10, [0.5, 1] * 10)
    assert (fitted["threshold"], fitted["rule_weight"]) == (0.75, None)


def test_a_fit_to_noise_earns_nothing_even_with_copies_in_groups():
    kappas = []
    for seed in range(10):
        human, rules, rubric = np.repeat(np.random.default_rng(seed).random((3, 20)), 10, axis=1)
        fitted = fit(human > np.median(human), rules, rubric, groups=np.repeat(np.arange(20), 10))
        kappas.append(fitted["cross_validated"]["kappa"])
    assert np.mean(kappas) < 0.15


def test_a_fit_is_refused_with_its_reason():
    assert "too few labels" in fit([], [])["refusal"]
    assert "too few groups" in fit([True, False] * 20, [1, 0] * 20, groups=["a", "b"] * 20)["refusal"]
    assert "same score" in fit([True, False] * 20, [1] * 40)["refusal"]
    with pytest.raises(InputError):
        fit([True], [None])
