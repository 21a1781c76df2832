from tests.support.coop import TO_FIVES, make, sit_down, winning_deck


def listening(server, client):
    return server.connect(client.code, client.token, reactions=True)


def react(client, phrase="nice"):
    client.send(type="react", phrase=phrase)
    return client.next("reaction", "error")


def test_a_reaction_reaches_those_who_asked_and_is_not_stored(server):
    old_client, sam = server.lobby()
    sam, watcher = listening(server, sam), server.connect(sam.code, reactions=True)
    events = server.sql("SELECT * FROM events")
    heard = {"type": "reaction", "seat": 1, "phrase": "good_game"}
    assert react(sam, "good_game") == watcher.next("reaction") == heard
    assert not any("reaction" in frame for frame in old_client.sync().frames)
    assert server.sql("SELECT * FROM events") == events


def test_free_text_watchers_and_floods_are_refused(server):
    ana, sam = (listening(server, client) for client in server.in_play())
    assert react(ana, "my A is 9")["code"] == "malformed"
    assert react(server.connect(ana.code, reactions=True))["code"] == "not_seated"
    assert [react(ana).get("code") for _ in range(4)] == [None, None, None, "rate_limited"]
    assert react(listening(server, ana))["code"] == "rate_limited"
    assert react(sam.sync())["seat"] == sam.room["you"]
    server.advance(15)
    assert react(ana.sync())["type"] == "reaction"


def test_a_team_may_react_only_between_games(server, rig_deal):
    rig_deal(first=0, shuffle=winning_deck(2))
    players = sit_down(server)
    ana = listening(server, players[0])
    assert react(ana)["code"] == "illegal"
    for turn, move in enumerate(TO_FIVES):
        make(players[turn % 2], move)
    assert react(ana)["type"] == "reaction"
