import csv
import json
from pathlib import Path

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from usersim.calibration.labels import Label
from usersim.calibration.statistics.analysis import analyse
from usersim.spec.errors import InputError

DATA = Path(__file__).parents[3] / "shared" / "data"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="the public data folder is absent")
seeds = pytest.mark.parametrize("seed", range(6))
WORDS = {"p": "pass", "f": "fail", "?": None}


def sheet(rater, values, **more):
    return [Label(str(n), rater, WORDS.get(value, value), **more) for n, value in enumerate(values)]


def judged(humans, verdicts, **options):
    result = analyse(humans, verdicts, **options)
    json.dumps(result, allow_nan=False)
    return result["judges"]["j"]


def rows(name):
    return list(csv.DictReader((DATA / name).read_text("utf-8").splitlines()))


def noisy(seed, raters, items=60):
    random = np.random.default_rng(seed)
    truth = random.integers(1, 6, items)
    return [np.clip(truth + random.normal(0, 0.3 + n / 4, items).round(), 1, 5) for n in range(raters)]


@needs_data
def test_devai_gives_its_known_figures():
    humans, verdicts = (
        [Label(r["item"], "j", r["label"], group=r["group"]) for r in rows(f"devai/{name}.csv")]
        for name in ("humans", "judge")
    )
    judge = judged(humans, verdicts)
    assert [round(judge[key], 4) for key in ("accuracy", "kappa", "sensitivity", "specificity")] == [
        0.8962,
        0.7777,
        0.8753,
        0.9082,
    ]
    assert round(judge["rate"]["corrected"]["value"], 4) == 0.3652


@needs_data
def test_a_published_fleiss_kappa_reproduces():
    votes = [
        Label(row["item"], key, row[key])
        for row in rows("proactive-votes.csv")
        for key in row
        if key != "item"
    ]
    humans = analyse(votes)["humans"]
    assert round(humans["fleiss_kappa"], 3) == 0.657
    assert 1 - humans["alpha"] == pytest.approx((1 - humans["fleiss_kappa"]) * 359 / 360)


@pytest.mark.parametrize(("scale", "alpha"), [("nominal", 0.743), ("ordinal", 0.815), ("interval", 0.849)])
def test_krippendorffs_example(scale, alpha):
    """From "Computing Krippendorff's Alpha-Reliability" (2011)."""
    table = {"a": "123321412???", "b": "1233224125?3", "c": "?3332342251?", "d": "12332441251?"}
    labels = [
        x for rater, row in table.items() for x in sheet(rater, [v if v == "?" else float(v) for v in row])
    ]
    assert round(analyse(labels, scale=scale)["humans"]["alpha"], 3) == alpha


@seeds
def test_classes_match_scikit_learn(seed):
    human, said = (np.where(values > 3, "pass", "fail").tolist() for values in noisy(seed, 2))
    judge = judged(sheet("a", human), sheet("j", said))
    assert judge["confusion"]["counts"] == metrics.confusion_matrix(human, said).tolist()
    assert judge["accuracy"] == pytest.approx(metrics.accuracy_score(human, said))
    assert judge["kappa"] == pytest.approx(metrics.cohen_kappa_score(human, said))
    assert judge["sensitivity"] == pytest.approx(metrics.recall_score(human, said, pos_label="pass"))
    assert judge["specificity"] == pytest.approx(metrics.recall_score(human, said, pos_label="fail"))
    wilson = stats.binomtest(round(judge["accuracy"] * 60), 60).proportion_ci(method="wilson")
    assert list(judge["intervals"]["accuracy"].values()) == pytest.approx(list(wilson))


@seeds
def test_scores_match_scikit_learn_and_scipy(seed):
    human, said = noisy(seed, 2)
    judge = judged(sheet("a", human), sheet("j", said), scale="ordinal")
    for key, weights in {"kappa": "quadratic", "kappa_linear": "linear", "kappa_unweighted": None}.items():
        assert judge[key] == pytest.approx(metrics.cohen_kappa_score(human, said, weights=weights))
    for key, measure in {
        "pearson": stats.pearsonr,
        "spearman": stats.spearmanr,
        "kendall": stats.kendalltau,
    }.items():
        assert judge[key] == pytest.approx(measure(human, said).statistic)
        assert judge["intervals"][key]["low"] < judge[key] < judge["intervals"][key]["high"]
    assert [row["human"] for row in judge["reliability"]] == pytest.approx(
        [human[said == v].mean() for v in np.unique(said)]
    )


@seeds
@pytest.mark.parametrize("scale", ["nominal", "interval"])
def test_the_alternative_annotator_test_follows_its_definition(seed, scale):
    *table, said = (np.array(noisy(seed, 5))[[0, 1, 3, 4, 2]]).tolist()
    random = np.random.default_rng(seed)
    table = [[v if random.random() < 0.8 else None for v in row] for row in table]

    def score(value, others):
        return np.mean(others == value) if scale == "nominal" else -np.sqrt(np.mean((others - value) ** 2))

    chances, advantages = [], []
    for row in table:
        wins = []
        for item, value in enumerate(row):
            others = np.array([o[item] for o in table if o is not row and o[item] is not None])
            if value is not None and len(others):
                own, judges = score(value, others), score(said[item], others)
                wins.append((int(own >= judges), int(judges >= own)))
        chances.append(stats.ttest_1samp([a - b for a, b in wins], 0.2, alternative="less").pvalue)
        advantages.append(np.mean([b for _, b in wins]))
    test = judged(
        [x for n, row in enumerate(table) for x in sheet(f"r{n}", row)], sheet("j", said), scale=scale
    )["alt_test"]
    assert [rater["p"] for rater in test["raters"].values()] == pytest.approx(chances)
    assert test["winning_rate"] == np.mean(stats.false_discovery_control(chances, method="by") <= 0.05)
    assert test["advantage"] == pytest.approx(np.mean(advantages))


@pytest.mark.parametrize(("said", "epsilon", "rate"), [("pf", 0.2, 1), ("pf", 0, 0), ("fp", 0.2, 0)])
def test_the_alternative_annotator_test_without_variance(said, epsilon, rate):
    humans = sheet("a", "pf" * 15) + sheet("b", "pf" * 15) + sheet("brief", "pf")
    test = judged(humans, sheet("j", said * 15), epsilon=epsilon)["alt_test"]
    assert (test["winning_rate"], test["skipped"]) == (rate, ["brief"])


def test_a_judge_that_always_passes_gets_no_credit():
    judge = judged(sheet("a", "pppf" * 10), sheet("j", "p" * 200))
    assert (judge["kappa"], judge["accuracy"], judge["baseline"], judge["rate"]["corrected"]) == (
        0,
        0.75,
        0.75,
        None,
    )
    assert "chance" in judge["rate"]["refusal"]


def test_perfect_agreement_still_has_intervals():
    intervals = judged(sheet("a", "pf" * 20), sheet("j", "pf" * 20))["intervals"]
    assert all(span["high"] - span["low"] > 0.05 for span in intervals.values())


def test_copies_within_a_group_add_no_certainty():
    def widths(copies):
        humans, verdicts = (
            [x._replace(item=f"{x.item}.{n}", group=x.item) for x in side for n in range(copies)]
            for side in (sheet("a", "pppppfffff" * 4), sheet("j", "ppppfffffp" * 10))
        )
        judge = judged(humans, verdicts)
        return [
            span["high"] - span["low"] for span in (*judge["intervals"].values(), judge["rate"]["corrected"])
        ]

    assert widths(10) == pytest.approx(widths(1), rel=0.1)


def test_ties_and_doubts_are_counted_and_unmatched_items_left_out():
    humans = sheet("a", "ppf?pp", where="a.csv") + sheet("b", "pff?p")
    judge = judged(humans, [*sheet("j", "fpfp?"), Label("extra", "j", "pass")])
    assert (judge["n"], judge["ties"], judge["unsure"]) == (2, 1, 1)
    [worst] = judge["worst"]
    assert [worst[key] for key in ("item", "judge", "human", "where")] == ["0", "fail", "pass", "a.csv"]


@pytest.mark.parametrize(("scale", "agreed"), [("ordinal", 2), ("interval", 4)])
def test_the_consensus_of_scores(scale, agreed):
    humans = sheet("a", [9.0]) + sheet("b", [1.0]) + sheet("c", [2.0])
    assert judged(humans, sheet("j", [0.0]), scale=scale)["worst"][0]["human"] == agreed


def test_each_criterion_has_its_own_figures():
    humans = sheet("a", "pfpf", criterion="kind") + sheet("a", "pfpf", criterion="true")
    judge = judged(humans, sheet("j", "pfpf", criterion="kind") + sheet("j", "fpfp", criterion="true"))
    assert (judge["kappa"], {name: own["kappa"] for name, own in judge["criteria"].items()}) == (
        0,
        {"kind": 1, "true": -1},
    )


def test_a_models_labels_are_not_human():
    result = analyse(sheet("model", "pf", by_model=True), sheet("j", "pf"))
    assert (result["humans"]["raters"], result["judges"]["j"]["n"], result["model_labels"]) == (0, 0, 2)
    assert "model" in result["notes"][0]


def test_doubtful_items_stay_out_of_the_rate():
    humans, verdicts = sheet("a", "ppppffff" * 5), sheet("j", "pppfffff" * 20)
    doubtful = sheet("a", "p" * 80, chosen="doubtful")[40:]
    assert judged(humans + doubtful, verdicts)["rate"] == judged(humans, verdicts)["rate"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scale", ["nominal", "ordinal", "interval"])
@pytest.mark.parametrize(
    ("human", "said"), [("", "p"), ("?", "?"), ("p", "p"), ("pppp", "pppp"), ("pf", "??")]
)
def test_undefined_figures_are_null(scale, human, said):
    assert judged(sheet("a", human) + sheet("b", human), sheet("j", said), scale=scale)["kappa"] is None


def test_a_word_is_no_score():
    with pytest.raises(InputError):
        analyse(sheet("a", ["good"]), scale="interval")


def test_a_fully_labelled_run_has_the_peoples_rate_however_it_was_labelled():
    humans = (
        sheet("a", "ppppffff" * 5) + sheet("a", "p" * 51, chosen="doubtful")[40:] + sheet("b", "?" * 50 + "f")
    )
    rate = judged(humans, sheet("j", "pppfffff" * 5 + "f" * 11))["rate"]
    assert (rate["corrected"]["value"], rate["judge"]) == (30 / 50, 15 / 51)


def test_a_criterion_that_nobody_labelled_stays_out_of_the_rate():
    humans = sheet("a", "ppppffff" * 5, criterion="kind")
    verdicts = sheet("j", "pppfffff" * 20, criterion="kind")
    judge = judged(humans, verdicts + sheet("j", "p" * 160, criterion="true"))
    assert judge["rate"] == judged(humans, verdicts)["rate"] == judge["criteria"]["kind"]["rate"]


@pytest.mark.parametrize(("labels", "pooled"), [(80, True), (8, False)])
def test_criteria_are_pooled_only_if_they_were_labelled_evenly(labels, pooled):
    humans = sheet("a", "ppppffff" * 10, criterion="kind") + sheet("a", "p" * labels, criterion="true")
    verdicts = sheet("j", "pppfffff" * 20, criterion="kind") + sheet("j", "p" * 160, criterion="true")
    rate = judged(humans, verdicts)["rate"]
    assert [bool(rate["corrected"]), bool(rate["labels_alone"]), not rate["refusal"]] == [pooled] * 3


def test_a_second_opinion_on_picked_items_stays_out_of_the_rate():
    humans, verdicts = sheet("a", "ppppffff" * 5), sheet("j", "pppfffff" * 20)
    second = sheet("b", "f" * 40, chosen="picked")[3::8]  # sides with the judge wherever it differs
    assert judged(humans + second, verdicts)["rate"] == judged(humans, verdicts)["rate"]


@pytest.mark.parametrize("chosen", ["random", "picked"])
def test_rows_of_no_answer_do_not_make_a_sample_the_whole(chosen):
    humans, verdicts = sheet("a", "ppppffff" * 5 + "?" * 120, chosen=chosen), sheet("j", "pppfffff" * 20)
    assert judged(humans, verdicts)["rate"] == judged(humans[:40], verdicts)["rate"]
