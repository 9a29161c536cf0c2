// The small controls: long tables, copying, trends and the theme.

const COPIED_MS = 1500;

for (const long of document.querySelectorAll("table[data-fold]")) {
  const rest = [...long.tBodies[0].rows].slice(Number(long.dataset.fold));
  if (rest.length < 3) continue;
  const button = element("button", "unfold");
  button.onclick = () => {
    for (const row of rest) row.hidden = !row.hidden;
    button.textContent = rest[0].hidden ? `Show ${figure(rest.length)} more` : "Show fewer";
  };
  button.onclick();
  (long.closest(".scroll") ?? long).after(button);
}

async function copy(button) {
  const code = button.previousElementSibling;
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = "Copied";
  } catch {
    // Without access to the clipboard, the command is left selected for the keyboard.
    getSelection().selectAllChildren(code);
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), COPIED_MS);
}

// The keyboard can scroll only what it can reach.
function markScrollers() {
  for (const box of document.querySelectorAll(".scroll, pre")) {
    box.tabIndex = box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight ? 0 : -1;
  }
}

for (const chart of document.querySelectorAll(".trend")) {
  const points = [...chart.querySelectorAll("circle")];
  const choose = (point) => {
    for (const each of points) each.classList.toggle("chosen", each === point);
    chart.querySelector("output").value = point.textContent;
  };
  chart.onpointerover = ({ target }) => points.includes(target) && choose(target);
  chart.onkeydown = ({ key }) => {
    const next = points[points.findIndex((point) => point.matches(".chosen")) + { ArrowLeft: -1, ArrowRight: 1 }[key]];
    if (next) choose(next);
  };
  choose(points.at(-1));
}

document.getElementById("theme").onclick = () => {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
  try {
    localStorage.setItem("tilework-theme", dataset.theme);
  } catch {
    // CI servers show pages in a sandbox that has no storage.
  }
};

document.addEventListener("click", ({ target }) => target.matches(".copy") && copy(target));
document.addEventListener("toggle", markScrollers, true);
addEventListener("resize", markScrollers);
