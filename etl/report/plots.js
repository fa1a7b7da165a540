// The three plots, as SVG.

const PLOT = { width: 340, height: 220, left: 40, right: 326, top: 16, bottom: 180 };
const COLOURS = ["#d1495b", "#e08a1e", "#8a9a1b", "#2a9d8f", "#3a7fd0", "#8e62c9", "#7d8890"];

const shape = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const short = new Intl.NumberFormat("en", { notation: "compact" }).format;
const across = (share) => PLOT.left + share * (PLOT.right - PLOT.left);
const up = (share) => PLOT.bottom - share * (PLOT.bottom - PLOT.top);
const caption = (x, y, text, anchor = "middle") =>
  shape("text", { x, y, "text-anchor": anchor }, text);

// Zero lies on the base line, one step below 1.
function logScale(most) {
  const powers = Math.max(1, Math.ceil(Math.log10(most)));
  return {
    ticks: [0, ...Array.from({ length: powers + 1 }, (_, power) => 10 ** power)],
    y: (amount) => up(amount ? (Math.log10(amount) + 1) / (powers + 1) : 0),
  };
}

function linearScale(most) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 5)));
  const step = power * [1, 2, 5, 10].find((factor) => 5 * factor * power >= most);
  const steps = Math.ceil(most / step);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, place) => place * step),
    y: (amount) => up(amount / (steps * step)),
  };
}

function plot(description, scale, axisName, axisTicks, marks) {
  return shape(
    "svg",
    { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": description },
    scale.ticks.map((tick) => {
      const y = scale.y(tick);
      return [
        shape("line", { class: "rule", x1: PLOT.left, x2: PLOT.right, y1: y, y2: y }),
        caption(PLOT.left - 6, y + 4, short(tick), "end"),
      ];
    }),
    axisTicks.map(([x, text]) => caption(x, PLOT.bottom + 16, text)),
    caption(across(0.5), PLOT.height - 5, axisName),
    marks,
  );
}

const curve = (points, attributes = {}) =>
  shape(
    "g",
    attributes,
    shape("polyline", { points: points.map(([x, y]) => `${x},${y}`).join(" ") }),
    points.map(([cx, cy, text]) => shape("circle", { cx, cy, r: 2.5 }, shape("title", {}, text))),
  );

function sizesPlot(sizes) {
  if (!sizes.length) return note("There are no classes.");
  const scale = logScale(Math.max(...sizes.map((bin) => bin.classes)));
  const slots = Math.log2(sizes.at(-1).smallest) + 1;
  const x = (size) => across(Math.log2(size) / slots);
  const edges = Array.from({ length: slots + 1 }, (_, power) => 2 ** power);
  const bars = sizes.map(({ smallest, classes }) => {
    const y = scale.y(classes);
    const range = smallest === 1 ? "1 member" : `${smallest} to ${2 * smallest - 1} members`;
    return shape(
      "rect",
      { x: x(smallest) + 1, y, width: x(2) - x(1) - 2, height: PLOT.bottom - y, rx: 2 },
      shape("title", {}, `${counted(classes, "class", "classes")} of ${range}`),
    );
  });
  const ticks = edges
    .filter((_, power) => power % Math.ceil(slots / 6) === 0)
    .map((size) => [x(size), number(size)]);
  return [
    plot("Classes by size", scale, "members", ticks, bars),
    note("How many classes have so many members. Both scales are logarithmic."),
  ];
}

function sweepPlot(sweep) {
  if (!sweep.some((setting) => setting.pairs)) return note("No pair has a clustered instance.");
  const byK = [...grouped(sweep, (setting) => setting.k ?? "∞")];
  const js = [...new Set(sweep.map((setting) => setting.j))];
  const x = (j) => across(js.indexOf(j) / (js.length - 1));
  const drawn = (measure) => {
    const scale = linearScale(Math.max(...sweep.map((setting) => setting[measure])));
    const point = (k, { j, [measure]: amount }) =>
      [x(j), scale.y(amount), `J = ${j}, K = ${k}: ${number(amount)} ${measure}`];
    const curves = byK.map(([k, settings], place) =>
      curve(settings.map((setting) => point(k, setting)), { style: `color: ${COLOURS[place]}` }));
    const ticks = js.map((j) => [x(j), String(j)]);
    return plot(`${measure} kept by J and K`, scale, "J", ticks, curves);
  };
  const measures = ["classes", "instances", "pairs"].map((name) => element("option", {}, name));
  const choice = element("select", { "aria-label": "What to count" }, measures);
  const holder = box("sweep", drawn(choice.value));
  choice.addEventListener("change", () => holder.replaceChildren(drawn(choice.value)));
  const keys = byK.map(([k], place) =>
    element("span", {}, element("i", { style: `background: ${COLOURS[place]}` }), String(k)));
  return [
    holder,
    box("legend note", element("span", {}, "K ="), keys),
    note(
      "The ", choice, " that Van Durme and Pasca's filter keeps: a label must cover more than ",
      "a share J of a cluster, and occur in fewer than K clusters.",
    ),
  ];
}

function thresholdPlot(thresholds, totals) {
  if (!totals.scored_pairs) return note("There are no pairs.");
  const scale = linearScale(totals.scored_pairs);
  const points = thresholds.map(({ threshold, pairs }) =>
    [across(threshold), scale.y(pairs), `${counted(pairs, "pair")} at ${threshold} or more`]);
  const ticks = [0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => [across(share), String(share)]);
  const x = across(totals.threshold);
  return [
    plot("Pairs kept by threshold", scale, "least probability", ticks, [
      shape("line", { class: "default", x1: x, x2: x, y1: PLOT.top, y2: PLOT.bottom }),
      caption(x, PLOT.top - 5, "default"),
      curve(points),
    ]),
    note(
      `The default of ${totals.threshold} keeps ${number(totals.pairs)} `,
      `of ${counted(totals.scored_pairs, "pair")}.`,
    ),
  ];
}
