from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, PHONE, give_cookies, keep, scan

LIST = "Class 1B\nName;Born\nNoor de Wit;3-11-2013\nSam Bakker;9-3-2014\nSam van der Meer;1-2-2014"


def signed_in(new_page, server):
    page = new_page(LAPTOP)
    give_cookies(page, server.new_teacher().browser, server.url)
    return page


def test_a_class_is_pasted_updated_from_a_file_corrected_and_erased(start_server, new_page):
    server = start_server()
    page = signed_in(new_page, server)
    page.on("dialog", lambda question: question.accept())
    page.goto(f"{server.url}/teacher")
    page.get_by_role("link", name="Classes").click()
    keep(page, "classes-empty")
    page.get_by_label("Name of the class").fill("??")
    page.get_by_label("Paste the students").fill(LIST)
    page.get_by_role("button", name="The day comes first").click()
    expect(page.get_by_label("Remarks")).to_contain_text("Line 1 was skipped")
    expect(page.locator(".read-names strong")).to_have_text(["Noor", "Sam B", "Sam M"])
    expect(page.locator("time")).to_have_count(0)
    page.get_by_role("button", name="Show birth dates").click()
    expect(page.locator("time").first).to_have_text("November 3, 2013")
    keep(page, "classes-preview")
    page.get_by_role("button", name="Keep this class").click()
    expect(page.get_by_role("alert")).to_contain_text("Give the class a name")
    expect(page.get_by_label("Paste the students")).to_have_value(LIST)
    page.get_by_label("Name of the class").fill("1B")
    page.get_by_role("button", name="Keep this class").dblclick()
    expect(page.locator(".students strong")).to_have_text(["Noor", "Sam B", "Sam M"])

    page.get_by_role("link", name="Add a newer list").click()
    export = f"Naam;Notities\nNoor de Wit;{'x' * 40}\nZoë Visser;\n"
    page.get_by_label("Or choose a file").set_input_files(
        {"name": "1b.csv", "mimeType": "text/csv", "buffer": export.encode("cp1252")}
    )
    expect(page.get_by_role("status")).to_have_text("1 new student")
    keep(page, "classes-newer")
    page.get_by_role("button", name="Update the class").click()
    page.get_by_role("link", name="Sam Bakker").click()
    expect(page.get_by_label("Birth date")).to_be_hidden()
    keep(page, "classes-student")
    page.get_by_label("First name").fill("Sammy")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Noor de Wit").click()
    page.get_by_role("button", name="Erase this student").click()
    expect(page.locator(".students strong")).to_have_text(["Sam", "Sammy", "Zoë"])
    page.get_by_role("link", name="Show birth dates").click()
    expect(page.get_by_role("link", name="Sam Bakker")).to_contain_text("March 9, 2014")
    keep(page, "classes-class")

    page.get_by_role("link", name="Start a lesson").click()
    expect(page.locator("[name=class] :checked").first).to_have_text("1B")
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    page.get_by_role("link", name="Classes").click()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    keep(page, "classes-phone")
    page.get_by_role("link", name="3 students").click()
    page.get_by_text("Rename or erase this class").click()
    page.get_by_role("button", name="Erase this class").click()
    expect(page.get_by_role("heading", name="Add your first class")).to_be_visible()


def test_the_tablet_test_offers_help_and_then_confirms(start_server, new_page):
    server = start_server("--public-url", "http://school.test")
    page, tablet = signed_in(new_page, server), new_page(PHONE)
    page.clock.install()
    page.goto(f"{server.url}/connection")
    link = server.url + urlsplit(scan(page)).path
    keep(page, "connection-waiting")
    expect(page.get_by_text("The tablet is on another network")).to_be_hidden()
    page.clock.fast_forward(31_000)
    expect(page.get_by_text("The tablet is on another network")).to_be_visible()
    page.context.new_page().goto(link)
    expect(page.get_by_role("status")).to_contain_text("That was this computer")
    page.get_by_text("The tablet is on another network").evaluate("(it) => it.scrollIntoView()")
    keep(page, "connection-causes")

    tablet.goto(link)
    expect(tablet.get_by_role("heading")).to_have_text("It works!")
    expect(page.get_by_role("heading", name="It works!")).to_be_visible()
    keep(tablet, "connection-tablet")
    keep(page, "connection-reached")
