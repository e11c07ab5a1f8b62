from collections import Counter

from usersim.engine import plan


def test_a_limit_binds_only_the_personas_that_it_takes(monkeypatch):
    bound, bind = [], plan.bind
    monkeypatch.setattr(plan, "bind", lambda *args, **more: bound.append(args) or bind(*args, **more))
    groups, _ = plan.select(["wifi-off", "contact-add"], ["seed:1-30"], [], limit=6)
    assert Counter(group.file.task.id for group in groups) == {"wifi-off": 3, "contact-add": 3}
    assert len(bound) == 6


def test_the_seed_fixes_the_choice():
    def chosen(seed):
        groups, _ = plan.select(["wifi-off", "running-late"], [], [], limit=12, repeat=2, seed=seed)
        return [(group.file.task.id, group.cases[0].profile.id, group.repeat) for group in groups]

    assert chosen(1) == chosen(1) != chosen(2)
    assert len(set(chosen(1))) == len(chosen(1))


def test_a_misspelt_protected_app_is_pointed_out(tmp_path):
    (tmp_path / "ada.yaml").write_text("name: Ada Fenn\nprotected_apps: [photo, my-own-app]\n")
    assert plan.select(["wifi-off"], [tmp_path / "ada.yaml"], [])[1] == [
        "ada protects the app 'photo', which leaves 'photos' unguarded"
    ]
