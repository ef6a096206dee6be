
// Keeps in view what the player is waiting for.
{
  // Go to the bottom when the page opens, the player changes or a message is an answer to this player.
  const channel = document.getElementById("channel-timeline");
  const messages = document.getElementById("channel-message-list");
  let newestId = 0n;
  new MutationObserver(() => {
    const id = BigInt(messages.lastElementChild?.dataset.messageId ?? 0);
    const isPrivate = messages.lastElementChild?.querySelector(".message-ephemeral-note");
    const isAwaited = newestId === 0n || isPrivate || window.simcordPreview.pendingAction;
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
}
