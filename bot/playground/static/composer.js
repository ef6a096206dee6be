
// The box that commands are typed in.
{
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

  // The picker says only that a value is invalid. Say what the option takes.
  new MutationObserver(() => {
    const name = composer.querySelector(".command-error")?.closest(".command-pill").dataset.option;
    const command = commandsOnOffer.find(({ invocation }) => name && invocation === draft()?.invocation);
    if (command) showNotice(command.options.find((option) => option.name === name).takes);
  }).observe(composer, { childList: true, subtree: true });
  composer.addEventListener("input", () => showNotice(""));
}
