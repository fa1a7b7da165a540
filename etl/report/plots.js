// The plots: bars as HTML, and curves as SVG.

const PLOT = { width: 340, height: 220, left: 40, right: 326, top: 16, bottom: 180 };
const COLOURS = ["#d1495b", "#e08a1e", "#8a9a1b", "#2a9d8f", "#3a7fd0", "#8e62c9", "#7d8890"];

const short = new Intl.NumberFormat("en", { notation: "compact" }).format;
const across = (share) => PLOT.left + share * (PLOT.right - PLOT.left);
const up = (share) => PLOT.bottom - share * (PLOT.bottom - PLOT.top);
const caption = (x, y, text, anchor = "middle") =>
  shape("text", { x, y, "text-anchor": anchor }, text);

function linearScale(most) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 5)));
  const step = power * [1, 2, 5, 10].find((factor) => 5 * factor * power >= most);
  const steps = Math.ceil(most / step);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, place) => place * step),
    y: (amount) => up(amount / (steps * step)),
  };
}

function plot(name, scale, axisName, axisTicks, marks) {
  return shape(
    "svg",
    { class: "plot", viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": name },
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

// A bin has a name and a count.
function bars(bins) {
  const most = Math.max(...bins.map((bin) => bin.count));
  const bar = ({ name, count }) => [
    element("span", {}, name),
    element("i", { style: `width: ${(100 * count) / most}%` }),
    element("span", { class: "count" }, number(count)),
  ];
  return box("bars", bins.map(bar));
}

function sweepPlot(sweep) {
  if (!sweep.some((setting) => setting.pairs)) return note("No pair has a clustered instance.");
  const ks = [...new Set(sweep.map((setting) => setting.k))];
  const byK = ks.map((k) => [k ?? "∞", sweep.filter((setting) => setting.k === k)]);
  const js = [...new Set(sweep.map((setting) => setting.j))];
  const x = (j) => across(js.indexOf(j) / (js.length - 1));
  const drawn = (measure) => {
    const scale = linearScale(Math.max(...sweep.map((setting) => setting[measure])));
    const point = (k, { j, [measure]: amount }) => [
      x(j),
      scale.y(amount),
      `J = ${j}, K = ${k}: ${number(amount)} ${measure}`,
    ];
    const curves = byK.map(([k, settings], place) =>
      curve(
        settings.map((setting) => point(k, setting)),
        { style: `color: ${COLOURS[place]}` },
      ),
    );
    const ticks = js.map((j) => [x(j), String(j)]);
    return plot(`${measure} kept by J and K`, scale, "J", ticks, curves);
  };
  const measures = ["classes", "instances", "pairs"].map((name) => element("option", {}, name));
  const choice = element("select", { "aria-label": "What to count" }, measures);
  const holder = box("sweep", drawn(choice.value));
  choice.addEventListener("change", () => holder.replaceChildren(drawn(choice.value)));
  const keys = byK.map(([k], place) =>
    element("span", {}, element("i", { style: `background: ${COLOURS[place]}` }), String(k)),
  );
  return [
    holder,
    box("legend note", element("span", {}, "K ="), keys),
    note(
      "The ",
      choice,
      " that Van Durme and Pasca's filter keeps: a label must cover more than ",
      "a share J of a cluster, and occur in fewer than K clusters.",
    ),
  ];
}

function thresholdPlot(thresholds, totals) {
  if (!totals.scored_pairs) return note("There are no pairs.");
  const scale = linearScale(totals.scored_pairs);
  const points = thresholds.map(({ threshold, pairs }) => [
    across(threshold),
    scale.y(pairs),
    `${counted(pairs, "pair")} at ${threshold} or more`,
  ]);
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
