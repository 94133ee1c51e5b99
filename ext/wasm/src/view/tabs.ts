// The row of tabs. The style sheet shows the parts of the page that belong to the chosen one.
import { byId } from "./dom";

export function startTabs(onShow: (name: string) => void): (name: string) => void {
  const tabs = [...document.querySelectorAll<HTMLElement>('[role="tab"]')];
  const show = (name: string): void => {
    for (const tab of tabs) {
      const isChosen = tab.dataset.tab === name;
      tab.ariaSelected = String(isChosen);
      tab.tabIndex = isChosen ? 0 : -1;
      if (isChosen) byId("panel", HTMLElement).setAttribute("aria-labelledby", tab.id);
    }
    document.body.dataset.tab = name;
    onShow(name);
  };
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => show(tab.dataset.tab ?? ""));
    tab.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
      const next = tabs.at((index + (event.key === "ArrowLeft" ? -1 : 1)) % tabs.length);
      next?.focus();
      next?.click();
    });
  });
  show(document.body.dataset.tab ?? "");
  return show;
}
