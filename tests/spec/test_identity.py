from usersim.spec.identity import by_identity
from usersim.spec.profile import Profile


def test_the_work_is_done_once_for_an_object_and_again_for_its_equal():
    done = []
    note = by_identity(done.append)
    one, equal = Profile(name="Ana", facts={"car": True}), Profile(name="Ana", facts={"car": 1})
    assert one == equal
    for profile in (one, equal, one, equal):
        note(profile)
    assert list(map(id, done)) == [id(one), id(equal)]


def test_an_object_never_gets_the_result_of_a_dead_one_whose_address_it_has():
    name_of = by_identity(lambda profile: profile.name)
    names = [str(number) for number in range(500)]
    assert [name_of(Profile(name=name)) for name in names] == names
