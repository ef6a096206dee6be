
// These files are appended to simcord's script. Blocks keep their names apart from its own.
// This one listens in on the page's requests, and says why one came to nothing.

/** What belongs to one tab and outlives a reload. Each run of the playground has its own address. */
const tabMemory = {
  get: (name) => sessionStorage.getItem(location.hash + name),
  set: (name, value) => sessionStorage.setItem(location.hash + name, value),
};
let commandsOnOffer = [];

function showNotice(text) {
  document.getElementById("notice").textContent = text;
}

{
  const notice = Object.assign(document.createElement("p"), { id: "notice", role: "alert" });
  document.getElementById("channel-composer").before(notice);

  const PLAYERS_ACTIONS = ["click", "select", "send_message", "run_command", "modal_submit", "viewer"];
  const send = window.fetch.bind(window);

  async function act(path, options) {
    const { kind, request_id: requestId } = JSON.parse(options.body);
    let receipt;
    try {
      const response = await send(path, options);
      if (!response.ok) return response;
      receipt = await response.json();
    } catch {
      // Without a receipt, simcord would hold every button until the page is reloaded.
      const problem = "The playground could not be reached. If it is still running, try again.";
      receipt = { requestId, rejected: true, settlement: "rejected", diagnostics: [], outcomes: [], problem };
    }
    if (PLAYERS_ACTIONS.includes(kind)) showNotice(receipt.problem ?? "");
    if (kind === "viewer" && !receipt.rejected) tabMemory.set("player", JSON.parse(options.body).viewer_id);
    return Response.json(receipt);
  }

  window.fetch = async (path, options) => {
    if (path === "/api/action" && typeof options.body === "string") return act(path, options);
    if (path === "/api/pages") {
      return send(path, { ...options, body: JSON.stringify({ viewer_id: tabMemory.get("player") }) });
    }
    const response = await send(path, options);
    if (path === "/api/commands" && response.ok) commandsOnOffer = (await response.clone().json()).entries;
    return response;
  };
}
