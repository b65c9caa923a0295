// The filters of the list of sessions. The address holds them, and the server applies them.

import { h } from "../dom.js";
import { address, setQuery } from "./address.js";
import { FIRST_PAGE } from "./paging.js";
import { field, select } from "./parts.js";

const TYPING_MS = 250;
const LONGEST_TEXT = 200;
const STATUSES = { open: "Open", finished: "Finished", cancelled: "Cancelled", failed: "Failed" };
const OPENERS = { host: "The host", study: "A study", rehearsal: "A rehearsal" };

export const isFiltered = () => [...address().query.keys()].some((key) => !(key in FIRST_PAGE));

/** As the fields of a ListSessionsRequest. A value that the form cannot show counts for nothing. */
export function filtersAsked() {
  const asked = Object.fromEntries(address().query);
  const member = (prefix, names, name) =>
    Object.hasOwn(names, name) ? `${prefix}_${name.toUpperCase()}` : undefined;
  return {
    search: asked.search,
    mechanism: asked.mechanism?.trim(),
    status: member("STATUS", STATUSES, asked.status),
    openedBy: member("OPENED_BY", OPENERS, asked["opened-by"]),
    createdFrom: localSeconds(`${asked.since}T00:00`),
    createdBefore: localSeconds(`${asked.until}T24:00`),
  };
}

function localSeconds(time) {
  return /^\d{4}-\d\d-\d\dT/.test(time) ? Date.parse(time) / 1000 : undefined;
}

/** It is made once, and from then on the host's typing alone changes it. */
export function filterForm(view) {
  const { query } = address();
  let [lastTyped, timer] = [null, null];

  function oninput({ target, currentTarget: form }) {
    clearTimeout(timer);
    timer = setTimeout(apply, TYPING_MS, form, target);
  }

  function apply(form, target) {
    if (view.signal.aborted) return;
    // Back undoes a whole search, not each of its letters.
    const isNewStep = target !== lastTyped || target.tagName === "SELECT";
    setQuery({ ...Object.fromEntries(new FormData(form)), ...FIRST_PAGE }, { isNewStep });
    lastTyped = target;
    view.refresh();
  }

  const input = (label, name, attributes) =>
    field(label, { name, value: query.get(name), maxlength: LONGEST_TEXT, ...attributes });
  const menu = (label, name, any, choices) =>
    select(label, name, { "": any, ...choices }, query.get(name));

  const onsubmit = (event) => event.preventDefault();
  return h(
    "form",
    { class: "card fields filters", role: "search", "data-keep": true, oninput, onsubmit },
    input("Search", "search", { type: "search", placeholder: "Name, id, mechanism or study id" }),
    menu("Status", "status", "Any", STATUSES),
    menu("Opened by", "opened-by", "Anyone", OPENERS),
    input("Mechanism", "mechanism", { placeholder: "Any", autocapitalize: "off" }),
    input("From", "since", { type: "date", max: "9999-12-31" }),
    input("Up to", "until", { type: "date", max: "9999-12-31" }),
  );
}
