from usersim.report.terminal import _health


def test_health_has_a_row_for_each_agent_within_80_columns():
    health = {"turns": 12000, "not_understood": 3, "replaced": 2, "read_offline": 1}
    lines = [line.plain for line in _health({"a" * 70: {"health": health}, "b": {"health": health}})]
    assert lines[-2].split() == ["b", "12000", "3", "2", "1"]
    assert max(map(len, lines)) <= 80
