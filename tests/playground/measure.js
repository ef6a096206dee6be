// Measures one drawn message. See `Fit` in measure.py.
(message) => {
  const TEXTS = ".message-content, .embed-description, .embed-field-value";
  const NODES = "img, strong, em, u, del, code, time, small, a, .mention, .command-mention";
  const all = (selector, within = message) => [...within.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const words = (text) => text.replaceAll("\uFE0E", "");

  // The lines as the bot wrote them, each with the boxes that it was drawn in.
  const lines = [];
  const newLine = () => lines.push({ text: "", boxes: [], emojis: 0, isCode: false, isHeading: false });
  const read = (node) => {
    if (node.nodeType === Node.TEXT_NODE) {
      let start = 0;
      for (const part of node.data.split("\n")) {
        if (start) newLine();
        const range = new Range();
        range.setStart(node, start);
        range.setEnd(node, start + part.length);
        start += part.length + 1;
        const line = lines.at(-1);
        line.text += part;
        line.isCode ||= Boolean(node.parentElement.closest("pre"));
        if (part.trim()) line.boxes.push(...[...range.getClientRects()].filter(({ width }) => width));
      }
    } else if (node.matches("img.custom-emoji")) {
      const line = lines.at(-1);
      line.text += `:${node.alt}:`;
      line.boxes.push(box(node));
      line.emojis += 1;
      line.isHeading ||= Boolean(node.closest(".markdown-heading"));
    } else {
      const isBreak = node.matches("br") || !getComputedStyle(node).display.startsWith("inline");
      if (isBreak) newLine();
      node.childNodes.forEach(read);
      if (isBreak) newLine();
    }
  };
  all(".message-content, .embed-card").forEach(read);

  const isWrapped = (boxes) => {
    const middles = boxes.map(({ top, bottom }) => (top + bottom) / 2);
    return Math.max(...middles) - Math.min(...middles) > 10;
  };
  const wrapped = lines.filter(({ boxes }) => isWrapped(boxes));
  const isGrid = ({ isCode, isHeading, emojis, text }) => isCode || (!isHeading && emojis > 1 && !/[a-z][.,:]? /.test(text.replace(/:\w+:/g, "")));
  const cards = message.querySelector(".embed-description pre, .embed-description code, .embed-description img");
  const lastCard = all(".component-button").findLast((button) => /[♣♦♥♠–]/.test(button.textContent));
  const parts = all(".message-content, .embed-card, .component-button").map(box);
  return {
    height: Math.ceil(Math.max(...parts.map(({ bottom }) => bottom)) - parts[0].top),
    cards_to_buttons: cards && lastCard ? Math.ceil(box(lastCard).bottom - box(cards).top) : 0,
    cards_to_bottom: cards ? Math.ceil(Math.max(...parts.map(({ bottom }) => bottom)) - box(cards).top) : 0,
    emoji_sizes: [...new Set(all("img.custom-emoji").map((face) => Math.round(box(face).width)))],
    wrapped_rows: all(".component-row")
      .map((row) => all(".component-button", row))
      .filter((buttons) => isWrapped(buttons.map(box)))
      .map((buttons) => buttons.map((button) => words(button.textContent)).join(" | ")),
    wrapped_lines: wrapped.filter(isGrid).map(({ text }) => words(text)),
    wrapped_prose: wrapped.filter((line) => !isGrid(line)).map(({ text }) => words(text)),
    most_nodes: Math.max(0, ...all(TEXTS).map((text) => all(NODES, text).length)),
    cut_labels: all(".button-label")
      .filter((label) => label.scrollWidth > label.clientWidth)
      .map((label) => words(label.textContent)),
  };
}
