
// A phone may draw a suit sign as a colour emoji, unless U+FE0E follows it. Here it always does.
{
  const SUIT = /([♠♣♥♦][\uFE0E\uFE0F]?)/;
  const messages = document.getElementById("channel-message-list");

  const drawn = (sign) => Object.assign(document.createElement("span"), {
    className: sign.endsWith("\uFE0E") ? "text-suit" : "unicode-emoji",
    textContent: sign,
  });

  new MutationObserver(() => {
    const texts = document.createTreeWalker(messages, NodeFilter.SHOW_TEXT);
    const withSuits = [];
    while (texts.nextNode()) {
      const text = texts.currentNode;
      if (SUIT.test(text.data) && !text.parentElement.matches(".text-suit, .unicode-emoji")) withSuits.push(text);
    }
    for (const text of withSuits) {
      text.replaceWith(...text.data.split(SUIT).map((part, index) => (index % 2 ? drawn(part) : part)));
    }
  }).observe(messages, { childList: true, subtree: true });
}
