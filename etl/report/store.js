// The page's tables. Each is packed in blocks, and a block is unpacked when it is first needed.

function once(make) {
  const made = new Map();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key);
  };
}

function decoded(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const binary = atob(base64);
  return new Uint8Array(binary.length).map((_, place) => binary.charCodeAt(place));
}

function unpacked(id) {
  const bytes = decoded(document.getElementById(id).textContent);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}

let summary; // what the overview needs, and the length of each table

const range = (first, count) => Array.from({ length: count }, (_, place) => first + place);
const blockOf = (row) => Math.floor(row / summary.block_length);

// A block holds columns. Rows refer to each other by their numbers, which count from 0.
const block = once(async (id) => {
  const columns = Object.entries(await unpacked(id));
  const first = id.split("-")[1] * summary.block_length;
  return columns[0][1].map((_, place) => {
    const row = { number: first + place };
    for (const [name, values] of columns) row[name] = values[place];
    return row;
  });
});

async function rowsAt(table, numbers) {
  const fetched = async (place) => [place, await block(`${table}-${place}`)];
  const blocks = new Map(await Promise.all([...new Set(numbers.map(blockOf))].map(fetched)));
  return numbers.map((row) => blocks.get(blockOf(row))[row % summary.block_length]);
}

const firstRows = (table, count) =>
  rowsAt(table, range(0, Math.min(count, summary.lengths[table])));
const rowAt = async (table, row) => (await rowsAt(table, [row]))[0];
const allRows = once((table) => firstRows(table, Infinity));
