// A list as a file for a spreadsheet.

// An apostrophe keeps a spreadsheet from running a text, by the rule of the other exports.
function cell(value) {
  if (typeof value !== "string") return value ?? "";
  return `"${value.replace(new RegExp(summary.formula), "'$&").replaceAll('"', '""')}"`;
}

// The byte order mark tells Excel that this is UTF-8.
function csvOf(records) {
  const columns = [...new Set(records.flatMap(Object.keys))];
  const lines = records.map((record) => columns.map((column) => cell(record[column])));
  return `\ufeff${[columns, ...lines].map((line) => `${line.join(",")}\r\n`).join("")}`;
}

function download(name, records) {
  const href = URL.createObjectURL(new Blob([csvOf(records)], { type: "text/csv" }));
  const stem = name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-/, "")
    .slice(0, 80);
  element("a", { href, download: `${stem}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
