// Shows the view that the address names: a panel, or the page with its table.

const drawer = document.getElementById("drawer");
const pageTitle = document.title;
// Where closing the panel leads, and what then gets the focus.
let beneath = { hash: "#", focus: null };

const notFound = (what) => ["Not in this report", element("p", "note", `There is no ${what}.`)];

function panelFor(parts) {
  if (parts.problem) {
    const problem = details.problems.find(({ name }) => name === parts.problem);
    return problem ? problemPanel(problem) : notFound(`problem ${parts.problem}`);
  }
  const row = findInstance(parts);
  if (!row) return notFound(`instance ${parts.instance}`);
  if (parts.other === "baseline") return row.before ? comparisonPanel(row.before, row) : notFound(`baseline for ${row.instance}`);
  if (!parts.other_instance) return instancePanel(row);
  const other = findInstance(parts, "other_");
  return other ? comparisonPanel(row, other) : notFound(`instance ${parts.other_instance}`);
}

function showPanel([title, content]) {
  const close = Object.assign(element("button", "action close", "Close"), { onclick: closePanel });
  const name = Object.assign(element("h2", "", title), { id: "drawer-title" });
  drawer.replaceChildren(element("div", "", element("div", "top", name, close), content));
  if (!drawer.open) drawer.showModal();
  drawer.scrollTop = 0;
  close.focus();
  document.title = `${title} · ${pageTitle}`;
}

function closePanel() {
  go(beneath.hash);
}

async function route() {
  const { hash } = location;
  const parts = readAddress();
  if (parts.problem || parts.instance) {
    showTable(tableView ?? {});
    await loadDetails();
    if (hash === location.hash) showPanel(panelFor(parts));
  } else {
    showTable(parts);
    if (drawer.open) {
      drawer.close();
      beneath.focus?.focus({ preventScroll: true });
    } else if (TABLE_KEYS.some((key) => parts[key])) {
      document.getElementById("instances").scrollIntoView();
      filters.filter.focus({ preventScroll: true });
    }
    document.title = pageTitle;
  }
  markScrollers();
}

function go(hash) {
  history.pushState(null, "", hash);
  route();
}

document.addEventListener("click", (event) => {
  const anchor = event.target.closest("a[href^='#'][href*='=']");
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!drawer.open) beneath = { hash: location.hash || "#", focus: anchor };
  go(anchor.getAttribute("href"));
});
drawer.addEventListener("click", ({ target }) => target === drawer && closePanel());
drawer.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  event.preventDefault();
  closePanel();
});
// A phone's back gesture closes the dialog with no key and no click.
drawer.addEventListener("cancel", closePanel);
addEventListener("hashchange", route);
route();
