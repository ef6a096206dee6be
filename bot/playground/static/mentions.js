
// Mentions of commands and links to messages lead where they do on Discord.
{
  const messages = document.getElementById("channel-message-list");
  const input = document.getElementById("channel-composer-input");
  const MESSAGE_LINK = "a[href^='https://discord.com/channels/']";

  new MutationObserver(() => {
    for (const mention of messages.querySelectorAll(".command-mention:not([role])")) {
      Object.assign(mention, { role: "link", tabIndex: 0 });
    }
    for (const link of messages.querySelectorAll(MESSAGE_LINK)) {
      if (link.textContent !== link.href) continue;
      link.className = "mention";
      link.textContent = `#${document.getElementById("channel-name").textContent} › 💬`;
    }
  }).observe(messages, { childList: true, subtree: true });

  // The command is put in the box, ready for its options or for Send.
  function pick(command) {
    document.querySelector(".command-context-close")?.click();
    input.value = command;
    input.focus();
    input.dispatchEvent(new Event("input", { bubbles: true }));
    [...document.querySelectorAll(".command-entry strong")].find((name) => name.textContent === command)?.click();
  }

  function jumpTo(link) {
    const message = messages.querySelector(`[data-message-id="${CSS.escape(link.pathname.split("/").at(-1))}"]`);
    if (message) message.scrollIntoView({ block: "nearest" });
    else showNotice("That message is further up the channel, or has been deleted.");
  }

  messages.addEventListener("click", (event) => {
    const link = event.target.closest(MESSAGE_LINK);
    if (link) {
      event.preventDefault();
      jumpTo(link);
    } else if (event.target.matches(".command-mention")) pick(event.target.textContent);
  });
  messages.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches(".command-mention")) return;
    event.preventDefault();
    pick(event.target.textContent);
  });
}
