"""Finding a session in the host's pages."""

from datetime import date, timedelta

from playwright.sync_api import expect

from tests.support.browser import PHONE, overflows
from tests.support.host_pages import press, signed_in
from tests.support.scenarios import with_people
from tests.support.servers import Server


def test_filters_and_pages_are_in_the_address_so_back_and_reload_keep_them(home, browsers):
    with Server(home) as server:
        sought, twin = (
            server.client.create(with_people("vote", [0], name=f"Übung & 50% #{n}")) for n in "12"
        )
        server.client.cancel(sought.id)
        newer = [server.client.create(with_people("vote", [0], name="newer")) for _ in range(21)]
        host = signed_in(server, browsers, size=PHONE)
        names, search = host.locator("article h2"), host.get_by_label("Search")
        expect(names).to_have_text(["newer"] * 20)
        assert not overflows(host)

        press(host, "Older")
        expect(names).to_have_text(["newer", twin.name, sought.name])
        host.reload()
        expect(names).to_have_count(3)
        press(host, "Newer")
        expect(host.locator("article").first).to_contain_text(newer[-1].id)
        press(host, "Older")

        search.fill("übung &")
        expect(names).to_have_text([twin.name, sought.name])
        host.get_by_label("Status").select_option("Cancelled")
        expect(names).to_have_text([sought.name])
        for way_back in (host.go_back, host.get_by_role("link", name="All sessions").click):
            host.get_by_role("link", name=sought.name).click()
            expect(host.get_by_role("heading", level=1)).to_have_text(sought.name)
            way_back()
            expect(names).to_have_text([sought.name])
            expect(search).to_have_value("übung &")

        day = date.fromtimestamp(sought.created)
        host.get_by_label("Up to").fill(str(day - timedelta(1)))
        expect(host.get_by_text("No session meets these filters")).to_be_visible()
        host.get_by_label("Up to").fill(str(day))
        expect(names).to_have_text([sought.name])
        host.get_by_label("Opened by").select_option("A study")
        expect(names).to_have_count(0)
        host.go_back()
        expect(names).to_have_text([sought.name])
        host.get_by_role("link", name="Clear the filters").click()
        expect(names).to_have_count(20)
        host.close()


def test_a_session_with_a_blank_name_can_be_opened_and_the_form_makes_no_other(server, browsers):
    session = server.client.create(with_people("vote", [0], name=" \u200b"))
    host = signed_in(server, browsers)
    host.locator("article", has_text=session.id).get_by_role("link", name="(no name)").click()
    expect(host.get_by_role("heading", level=1)).to_have_text("(no name)")
    host.get_by_role("link", name="New session").click()
    press(host, "live Three seats")
    host.get_by_label("Name").fill("  ")
    press(host, "Create session")
    expect(host.locator("input:invalid")).to_be_focused()
