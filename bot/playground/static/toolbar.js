
// The bar at the top: the name, the width, the player, and word of a lost connection.
{
  document.title = "Sevenhaven playground";
  document.querySelector(".preview-brand strong").textContent = "Sevenhaven";
  document.querySelector(".preview-brand small").textContent = "Playground";

  const width = Object.assign(document.createElement("select"), { id: "width-picker" });
  width.append(new Option("Desktop", "desktop"), new Option("Phone", "phone"), new Option("Phone, text +15%", "phone-large"));
  const label = Object.assign(document.createElement("label"), { className: "viewer-control width-control" });
  label.append("Width", width);
  document.querySelector(".viewer-control").before(label);
  width.value = document.body.dataset.width = tabMemory.get("width") ?? "desktop";
  width.addEventListener("change", () => {
    document.body.dataset.width = width.value;
    tabMemory.set("width", width.value);
  });

  // The status line narrates every press. Show it only when the connection is in trouble.
  const status = document.getElementById("action-status");
  new MutationObserver(() => {
    status.classList.toggle("is-trouble", /interrupted|uncertain|unavailable/.test(status.textContent));
  }).observe(status, { childList: true });
}
