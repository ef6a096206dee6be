
// simcord is told one time zone when it starts. Discord shows each reader their own.
{
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const inOwnZone = (key, value) => (key === "profile" && value ? { ...value, timezone } : value);
  const send = window.fetch;
  window.fetch = async (path, options) => {
    const response = await send(path, options);
    response.json = async () => JSON.parse(await response.text(), inOwnZone);
    return response;
  };
}

// simcord writes "in 2 minutes" once. A turn clock has to count down, as it does on Discord.
{
  const messages = document.getElementById("channel-message-list");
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
