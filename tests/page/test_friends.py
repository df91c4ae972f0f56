"""Games among friends, each at a page of their own."""

import random

import pytest

import darwin_table as dt
from darwin_table.browser.device import Event
from darwin_table.core import links
from tests.page.friends import fragment, move, new_game, plies, replica, take_turn, through_relays

TABLES = [
    ("footsteps", "human,remote", "&first=0"),
    pytest.param("darwinci", "remote,remote,easy", "", marks=pytest.mark.slow),
]


@pytest.mark.parametrize(("name", "seats", "more"), TABLES)
def test_a_game_through_relays_is_played_to_its_score_sheet(new_tab, name, seats, more):
    tabs, dice = through_relays(new_tab, name, seats, more), random.Random(1)
    while sum(take_turn(tab, dice) for tab in tabs):
        pass
    assert all(tab.page.all(data_result=True) for tab in tabs)
    assert len({dt.dumps(tab.game) for tab in tabs}) == 1


def test_footsteps_by_link_takes_an_invitation_and_a_link_a_turn(new_tab, network):
    ann, dice = new_tab(None, new_game("footsteps", "human,link", "&first=0")), random.Random(1)
    sender, reader, count = ann, new_tab(), 0
    while take_turn(sender, dice) and (sent := sender.page.all(data_send=True)):
        reader.go(fragment(sent[0].data["send"]))
        if not count:
            assert "Are you Bo?" in reader.page.text
            reader.tap(claim="1")
        sender, reader, count = reader, sender, count + 1
    sender.do("send-turn")
    reader.go(fragment(sender.page.one("textarea").text))
    assert (count + 1, plies(reader), network.relays) == (24, plies(sender), {})
    assert reader.page.all(data_result=True)


def test_a_link_too_long_for_a_chat_is_offered_as_a_file_that_opens(new_tab, monkeypatch):
    ann = new_tab(None, new_game("footsteps", "human,link", "&first=0"))
    take_turn(ann, random.Random(1))
    ann.do("send-turn")
    assert "send it as a file" not in ann.dialog
    monkeypatch.setattr(links, "FITS_A_CHAT", 100)
    ann.do("dismiss", "send-turn", "share-file")
    assert "send it as a file" in ann.dialog
    (bo := new_tab()).choose_files("import", {"link.txt": ann.dom.downloads[0]})
    assert "Are you Bo?" in bo.page.text


def test_nothing_is_contacted_until_the_player_agrees(new_tab, network):
    host = new_tab(None, new_game("darwinci", "human,remote,remote", "&relay=wss://own.example"))
    assert "own.example" in host.page.text
    new_tab(host.store, "#")
    assert network.relays == {}
    host.do("connect")
    host.go("#")
    host.do("export-all")
    invitation = fragment(invitation_from_home(host))
    new_tab(None, invitation)
    (elsewhere := new_tab()).choose_files("import", {"all.json": host.dom.downloads[0]})
    elsewhere.tap(new_tab(elsewhere.store).page.one(data_saved_game=True).one("a"))
    assert {url: relay.contacts for url, relay in network.relays.items()} == {
        "wss://own.example": 1
    }


def invitation_from_home(host):
    host.tap(host.page.one(data_saved_game=True).one("a"))
    return host.page.one(data_invitation=True).data["invitation"]


def test_the_lobby_shows_who_has_joined_and_of_two_claims_one_stands(new_tab):
    host = new_tab(None, new_game("darwinci", "human,remote,remote,remote", "&first=0"))
    host.do("connect")
    invitation = fragment(host.page.one(data_invitation=True).data["invitation"])
    one, other = new_tab(None, invitation), new_tab(None, invitation)
    assert "Ann invites you to play Darwinci" in one.page.text
    assert one.page.all(href="#tutorial=darwinci")
    for tab, name in ((one, "<b>Eve"), (other, "Fay")):
        tab.do("connect")
        tab.send(Event("change", "name", fields={"name": name}))
    claim = Event("activate", data=one.page.one(data_claim="1").data)
    one.send(claim, wait=False)
    other.send(claim)
    names = [each.one("bdi").text for each in host.page.one(class_="chairs").all("li")]
    loser = other if names[1] == "<b>Eve" else one
    assert (names[1] in ("<b>Eve", "Fay"), len(loser.page.all(data_claim=True))) == (True, 2)
    loser.tap(claim="2")
    host.do("seat-computer")
    assert [plies(each) for each in (host, one, other)] == [0, 0, 0]


def test_someone_who_was_away_is_shown_their_turn_and_what_happened(new_tab):
    ann, bo = through_relays(new_tab, "footsteps", "human,remote", "&first=0")
    bo.close()
    move(ann, "take 1")
    ann.close()
    bo = new_tab(bo.store)
    assert "Your turn" in bo.page.one(data_saved_game=True).text
    assert (bo.dom.update["title"], bo.dom.badge) == ("(1) Darwin’s Table", 1)
    assert bo.dom.notified == ["It is your turn."]
    bo.tap(bo.page.one(data_saved_game=True).one("a"))
    assert (plies(bo), "Ann" in bo.page.one(id="dialog-recap").text) == (1, True)
    bo.do("dismiss")
    move(bo, "take 1")
    assert (bo.dom.badge, "Ann is to take a tile" in bo.page.one(id="prompt").text) == (0, True)


def test_the_dealer_deals_and_moves_computers_from_any_screen(new_tab):
    table, bo = through_relays(new_tab, "darwinci", "easy,remote,easy", "&first=0")
    assert not any(
        f'"{tile}"' in table.markup for tile in replica(bo).position.game.view(1)["hand"]
    )
    table.go("#settings")
    for _ in range(2):
        move(bo, bo.app.screen.viewer.scene().moves[0])
    assert bo.app.screen.viewer.scene().view["phase"] == "buying"


def test_two_tabs_of_one_seat_follow_each_other(new_tab):
    ann, bo = through_relays(new_tab, "footsteps", "human,remote", "&first=0")
    second = new_tab(ann.store, ann.dom.address)
    move(ann, "sail +1")
    second.send(Event("storage"))
    move(second, "take 1")
    ann.send(Event("storage"))
    assert [replica(each).position.game.moves for each in (ann, second, bo)] == [
        ("sail +1", "take 1")
    ] * 3


def hand_of(tab):
    return tab.app.screen.viewer.scene().view["hand"]


def test_another_s_link_in_a_group_chat_shows_only_one_s_own_side(new_tab):
    ann = new_tab(None, new_game("darwinci", "human,link,link", "&first=0"))
    for_bo, for_cy = (
        fragment(each.data["invitation"]) for each in ann.page.all(data_invitation=True)
    )
    truth = replica(ann).position.game
    cy = new_tab(None, for_bo)
    assert not any(tile in cy.markup for tile in truth.view(1)["hand"])
    cy.go(for_cy)
    cy.tap(claim="2")
    take_turn(ann, dice := random.Random(0))
    bo = new_tab(None, fragment(ann.page.one(data_send=True).data["send"]))
    bo.tap(claim="1")
    take_turn(bo, dice)
    turn = fragment(bo.page.one(data_send=True).data["send"])
    for link in (for_bo, turn, turn + "&seat=1"):
        cy.go(link)
        assert hand_of(cy) == truth.view(2)["hand"]
        with pytest.raises(dt.BadSave, match="among friends"):
            dt.loads(link)
    assert "has not joined" in new_tab(None, turn).page.text


def test_a_spectator_sees_the_open_table_and_a_private_link_moves_a_seat(new_tab):
    ann, bo, _ = through_relays(new_tab, "darwinci", "human,remote,remote")
    links = {}
    for action in ("share", "move-seat"):
        bo.do("friends", action)
        links[action] = fragment(bo.page.one("textarea").text)
        bo.do("dismiss")
    watcher, other_device = (new_tab(None, link) for link in links.values())
    for tab in (watcher, other_device):
        tab.do("connect")
    assert (hand_of(watcher), watcher.page.all(data_claim=True)) == ([], [])
    assert hand_of(other_device) == hand_of(bo) == replica(ann).position.game.view(1)["hand"]


def test_an_export_moves_a_seat_and_a_later_one_brings_it_up_to_date(new_tab):
    ann, elsewhere = new_tab(None, new_game("footsteps", "human,link", "&first=0")), new_tab()
    key = ann.dom.address
    for _ in range(2):
        ann.go("#")
        ann.do("export")
        elsewhere.go("#")
        elsewhere.choose_files("import", {"a.json": ann.dom.downloads[-1]})
        ann.go(key)
        move(ann, "take 1")
    [listed] = elsewhere.page.all(data_saved_game=True)
    elsewhere.tap(listed.one("a"))
    assert (plies(elsewhere), replica(elsewhere).seats) == (1, [0])


def test_a_turn_link_of_release_1_0_asks_who_is_reading(new_tab):
    game = dt.new_game("darwinci", seed=1, seats=["Ann", "Bo", "Cy"], first=1)
    cy = new_tab(None, dt.link(game) + "&seat=1")
    assert ("Are you Bo?" in cy.page.text, hand_of(cy)) == (True, [])
    cy.do("it-is-not-me")
    assert hand_of(cy) == []
    while game.to_move == 1:
        game.play(game.legal_moves()[0])
    cy.go(dt.link(game) + "&seat=2")
    cy.do("it-is-me")
    assert hand_of(cy) == game.view(2)["hand"]
    cy.do("dismiss", "share")
    assert "&seat=" in cy.page.one("textarea").text
