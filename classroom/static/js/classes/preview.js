// How a list was read: who is on it, what was skipped, and what must be asked.

import { button, h } from "../lib/dom.js";
import { _, ngettext } from "../lib/words.js";
import { inWords } from "./dates.js";

export function preview({ reading, question, busy, problem, mayRetry, dates, showsDates }) {
  if (question) return [status(question), dateOrders(dates)];
  if (problem && !reading) return [mayRetry && button("retry", _("Try again"))];
  if (!reading) return [status(busy ? _("Reading the list…") : _("Your students will appear here."), "hint")];
  const { students, remarks, not_listed } = reading;
  const dated = students.filter((student) => student.born).length;
  const names = not_listed.join(", ");
  return [
    status(summary(students)),
    dated > 0 &&
      h(
        "p",
        { class: "dated" },
        ngettext("{n} has a birth date.", "{n} have a birth date.", dated),
        button("reveal", showsDates ? _("Hide birth dates") : _("Show birth dates")),
      ),
    dates && dateOrders(dates),
    notes([...remarks, names && _("Not on this list, but staying in the class: {names}", { names })]),
    h(
      "ol",
      { class: "read-names scrolls", tabindex: 0, "aria-label": _("Students") },
      students.map((student) => row(student, showsDates)),
    ),
  ];
}

const status = (text, kind) => h("p", { class: ["status", kind], role: "status" }, text);

function summary(students) {
  const added = students.filter((student) => !student.known).length;
  return added === students.length
    ? ngettext("{n} student", "{n} students", added)
    : ngettext("{n} new student", "{n} new students", added);
}

function dateOrders(chosen) {
  const choice = (dates, label) =>
    button("order", label, { data: { dates }, "aria-pressed": String(dates === chosen) });
  return h(
    "p",
    { class: "date-orders" },
    choice("day-first", _("The day comes first")),
    choice("month-first", _("The month comes first")),
  );
}

function notes(texts) {
  const items = texts.filter(Boolean).map((text) => h("li", null, text));
  return (
    items.length > 0 && h("ul", { class: "remarks scrolls", tabindex: 0, "aria-label": _("Remarks") }, items)
  );
}

function row({ name, screen_name, born, known, other_date }, showsDates) {
  const note = other_date ? _("already here, and keeps the other birth date") : _("already here");
  return h(
    "li",
    null,
    h("strong", { dir: "auto" }, screen_name),
    h("bdi", null, name),
    known && h("em", null, note),
    showsDates && born && h("time", { datetime: born }, inWords(born)),
  );
}
