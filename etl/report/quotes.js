// A sentence with its source, on the screen and in a spreadsheet.

const CONTEXT = 200; // characters shown on either side of what is marked

// DuckDB counts code points, where a JavaScript string counts UTF-16 units.
function markedText({ text, marks }) {
  const characters = [...text];
  const part = (from, to) => characters.slice(Math.max(0, from), to).join("");
  const first = marks[0]?.[0] ?? 0;
  const before = part(first - CONTEXT, first);
  const pieces = [first > CONTEXT ? before.replace(/^\S*/, "…") : before];
  let end = first;
  for (const [start, length] of marks) {
    if (start < end) continue;
    pieces.push(part(end, start), element("mark", {}, part(start, start + length)));
    end = start + length;
  }
  const after = part(end, end + CONTEXT);
  return [pieces, characters.length > end + CONTEXT ? after.replace(/\S*$/, "…") : after];
}

function citation({ title, id, date, url }) {
  const name = title ?? id;
  const attributes = { href: url, target: "_blank", rel: "noreferrer" };
  const when = date && [", ", element("time", {}, date)];
  return element("cite", {}, url ? element("a", attributes, name) : name, when);
}

const quotation = (quote) =>
  element(
    "blockquote",
    {},
    markedText(quote),
    " ",
    citation(quote.document),
    quote.guess && note(`This rests on a guess: ${quote.guess}.`),
  );

// The columns of a second sentence end in _2.
function quoteColumns(quotes) {
  const columns = ({ text, guess, document: { title, date, source, id, url } }, place) =>
    Object.entries({ sentence: text, guess, title, date, source, document_id: id, url }).map(
      ([name, value]) => [place ? `${name}_${place + 1}` : name, value],
    );
  return Object.fromEntries(quotes.flatMap(columns));
}
