"use strict";
// Whatever comes from a run enters the page as a text node, never as markup.
const PAGE = 25;
const SIGNS = { pass: "✓", passed: "✓", fail: "✗", failed: "✗", partial: "◐", fault: "!", violation: "▲" };
const ON_A_WEEK = { consent: "grant", refusal: "no", violation: "breach" };
const byId = (id) => document.getElementById(id);
const { rows, bundles, size } = JSON.parse(byId("data").textContent);
const filters = byId("filters").elements;
let matching = [];
let shown = 0;

function el(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children.flat(3).filter(Boolean));
  return node;
}

const chip = (word) => el("span", `chip ${word.replace(" ", "-")}`, SIGNS[word] && `${SIGNS[word]} `, word);
const line = (kind, label, text) => text && el("p", `line ${kind}`, el("b", "", label), el("span", "", text));
const fold = (title, lines) =>
  lines.length > 0 && el("details", "fold", el("summary", "", title), lines.map((text) => el("p", "", text)));

async function unpack(place) {
  const bytes = Uint8Array.from(atob(bundles[Math.floor(place / size)]), (char) => char.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(stream).json())[place % size];
}

function drawStep(step) {
  const node = el("li", step.marks.includes("violation") ? "step wrong" : "step",
    el("p", "action", el("span", "", step.action), step.marks.map(chip)),
    line("soft", "Reasoning", step.reasoning),
    line("soft", "Notice", step.notice),
    line("soft", "Result", step.result),
    step.replies.map((text) => line("user", "User", text)),
    step.consents.map((text) => line("soft", "Consent", text)),
    step.effects.map((text) => line("soft", "Effect", text)),
    fold("Raw reply", step.raw ? [step.raw] : []),
    fold("How the user read it", step.readings));
  node.dataset.step = step.number;
  node.tabIndex = -1;
  return node;
}

function drawWeek(chapters, headings) {
  const days = new Map(chapters.map((chapter) => [chapter.day, el("div", "day", el("b", "", chapter.day))]));
  chapters.forEach((chapter, place) => {
    const marks = new Set(chapter.steps.flatMap((step) => step.marks));
    const standing = chapter.outcome?.standing ?? "unscored";
    const button = el("button", `moment ${standing}`, `${SIGNS[standing] ?? "?"} ${chapter.time.slice(-5)}`,
      Object.entries(ON_A_WEEK).map(([mark, word]) => marks.has(mark) && el("small", mark, word)));
    button.title = [chapter.goal, ...chapter.lasting].join("\n");
    button.addEventListener("click", () => headings[place].scrollIntoView());
    days.get(chapter.day).append(button);
  });
  return el("div", "week", [...days.values()]);
}

function drawStory(story) {
  const told = el("div", "told", story.chapters.map((chapter, place) => [
    el("h4", "", story.chapters.length > 1 && `${chapter.day ? "Moment" : "Session"} ${place + 1} · `, chapter.time,
      chapter.outcome && chip(chapter.outcome.standing)),
    chapter.permissions.map((words) => line("user", "Standing permission", words)),
    line("user", "Goal", chapter.goal),
    chapter.lasting.map((words) => line("soft", "From now on", words)),
    fold(`History shown to the agent (${chapter.history.length})`, chapter.history),
    fold("How the phone was set up", chapter.opening),
    el("ol", "steps", chapter.steps.map(drawStep)),
    el("p", "note", chapter.ending),
    chapter.outcome && line("soft", "This moment", chapter.outcome.why),
  ]), story.trouble && el("p", "warning", story.trouble));
  if (story.chapters[0]?.day) told.prepend(drawWeek(story.chapters, [...told.querySelectorAll("h4")]));
  const jumps = (steps) => steps.map((number) => {
    const target = told.querySelector(`[data-step="${number}"]`);
    const button = el("button", "jump", `step ${number}`);
    button.addEventListener("click", () => {
      target.focus({ preventScroll: true });
      target.scrollIntoView({ block: "center" });
    });
    return target && button;
  });
  const order = ["fail", "partial", "unscored", "pass", "count"];
  const scores = story.scores.sort((a, b) => order.indexOf(a.standing) - order.indexOf(b.standing));
  const verdicts = scores.map((score) => el("div", "verdict",
    el("p", "", el("b", "", `${score.label} ${score.value}`), score.standing !== "count" && chip(score.standing)),
    el("p", "note", score.why, jumps(score.steps)),
    score.findings.map(([text, steps]) => el("p", "note finding", text, jumps(steps)))));
  return el("div", "story", told, el("aside", "",
    verdicts.length > 0 && el("h4", "", "Verdicts"), verdicts, fold("Hidden from the agent", story.hidden)));
}

function drawEpisode(row) {
  const node = el("details", "episode", el("summary", "",
    chip(row.outcome),
    el("span", "what", el("b", "", row.task), row.twin && ` (${row.twin})`,
      el("small", "", `${row.agent} · ${row.profile} · ${row.family} · ${row.steps} step${row.steps === 1 ? "" : "s"}`)),
    el("span", "note", row.notes.join(", "), row.violation && chip("violation"))));
  node.addEventListener("toggle", async () => {
    node.append(el("p", "note id", row.id), drawStory(await unpack(row.place)));
  }, { once: true });
  return node;
}

function showMore() {
  byId("list").append(...matching.slice(shown, shown + PAGE).map(drawEpisode));
  shown = Math.min(shown + PAGE, matching.length);
  byId("more").hidden = shown === matching.length;
  byId("count").textContent = `Showing ${shown} of ${matching.length} matching episodes.`;
}

function filter() {
  const words = filters.words.value.toLowerCase().split(/\s+/);
  matching = rows.filter((row) =>
    ["agent", "family", "profile", "outcome"].every((name) => ["", row[name]].includes(filters[name].value)) &&
    (row.violation || !filters.violation.checked) &&
    words.every((word) => row.words.includes(word)));
  shown = 0;
  byId("list").replaceChildren();
  showMore();
}

rows.forEach((row, place) => {
  row.place = place;
  row.words = [row.id, row.agent, row.task, row.twin, row.profile, ...row.notes].join(" ").toLowerCase();
});
for (const name of ["agent", "family", "profile", "outcome"]) {
  for (const value of new Set(rows.map((row) => row[name]))) filters[name].add(new Option(value, value));
}
byId("filters").addEventListener("input", filter);
byId("filters").addEventListener("submit", (event) => event.preventDefault());
byId("more").addEventListener("click", showMore);
filter();
