/** The buttons of a tablist, each with the id of its panel in aria-controls. */
export class Tabs {
  current = "";
  private readonly tabs: HTMLElement[];

  constructor(
    list: HTMLElement,
    private readonly opened: () => void,
  ) {
    this.tabs = [...list.querySelectorAll<HTMLElement>("[role=tab]")];
    this.tabs.forEach((tab, index) => {
      tab.onclick = () => this.open(panelOf(tab));
      tab.onkeydown = ({ key }) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        const next = step && this.tabs.at((index + step) % this.tabs.length);
        if (!next) return;
        next.focus();
        next.click();
      };
    });
  }

  open(panel: string): void {
    this.current = panel;
    for (const tab of this.tabs) {
      const isChosen = panelOf(tab) === panel;
      tab.ariaSelected = String(isChosen);
      tab.tabIndex = isChosen ? 0 : -1;
      document.getElementById(panelOf(tab))?.toggleAttribute("hidden", !isChosen);
    }
    this.opened();
  }
}

const panelOf = (tab: HTMLElement): string => tab.getAttribute("aria-controls") ?? "";
