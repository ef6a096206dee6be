
// Appended to simcord's script. The block keeps these names apart from its own.
{
  document.title = "Sevenhaven playground";
  document.querySelector(".preview-brand strong").textContent = "Sevenhaven";
  document.querySelector(".preview-brand small").textContent = "Playground";

  // The status line narrates every press. Show it only when something is wrong.
  const status = document.getElementById("action-status");
  new MutationObserver(() => {
    status.classList.toggle("is-trouble", /interrupted|uncertain|unavailable|not completed/.test(status.textContent));
  }).observe(status, { childList: true });

  // In simcord's picker Enter adds one option after another. Here it runs the command, as on Discord.
  const composer = document.getElementById("channel-composer");
  const input = document.getElementById("channel-composer-input");
  const draft = () => window.simcordPreview.commandPicker.draft;
  const isFilled = (field) => field.matches("input")
    && draft().options.some(({ name, present, valid }) => name === field.dataset.option && present && valid);
  let previousKey = "";
  document.addEventListener("keydown", (event) => {
    const isChoosing = previousKey.startsWith("Arrow");
    previousKey = event.key;
    if (event.key !== "Enter" || event.isComposing) return;
    if (event.target === input) {
      const typed = input.value.trim().toLowerCase();
      setTimeout(() => {
        if (draft()?.submittable && typed === `/${draft().invocation}`) composer.requestSubmit();
      });
    } else if (draft() && !isChoosing && (event.target.matches(".command-chip, body") || isFilled(event.target))) {
      event.preventDefault();
      event.stopPropagation();
      composer.requestSubmit();
    }
  }, true);

  // Go to the bottom when the page opens, the player changes or a press is answered with a new message.
  const channel = document.getElementById("channel-timeline");
  const messages = document.getElementById("channel-message-list");
  let newestId = 0n;
  new MutationObserver(() => {
    const id = BigInt(messages.lastElementChild?.dataset.messageId ?? 0);
    const isAwaited = newestId === 0n || window.simcordPreview.pendingAction;
    if (id > newestId && isAwaited) channel.scrollTop = channel.scrollHeight;
    newestId = id;
  }).observe(messages, { childList: true });

  // A board grows as it is played. Its buttons must not slide out of the window.
  const NEAR_BOTTOM = 120;
  let height = 0;
  const isAtBottom = () => height - channel.scrollTop - channel.clientHeight < NEAR_BOTTOM;
  // Noted at the press, since one message shrinking before another grows moves the channel far up.
  let pressedAtBottom = false;
  messages.addEventListener("click", () => { pressedAtBottom = isAtBottom(); }, true);
  new ResizeObserver(() => {
    if (pressedAtBottom || isAtBottom()) channel.scrollTop = channel.scrollHeight;
    pressedAtBottom = false;
    height = channel.scrollHeight;
  }).observe(messages);

  // simcord writes "in 2 minutes" once. A turn clock has to count down, as it does on Discord.
  const relative = new Intl.RelativeTimeFormat("en-US", { numeric: "auto" });
  const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  let published = null;
  let aheadOfBrowser = 0;
  setInterval(() => {
    const { presentationTime } = window.simcordPreview.profile;
    if (!presentationTime) return;
    if (presentationTime !== published) aheadOfBrowser = Date.parse(presentationTime) - Date.now();
    published = presentationTime;
    for (const time of messages.querySelectorAll("time.discord-timestamp")) {
      if (!/^in | ago$|^now$/.test(time.textContent)) continue;
      const seconds = (Date.parse(time.dateTime) - Date.now() - aheadOfBrowser) / 1000;
      const [unit, length] = units.find(([, length]) => Math.abs(seconds) >= length) ?? units.at(-1);
      time.textContent = relative.format(Math.round(seconds / length), unit);
    }
  }, 500);
}
