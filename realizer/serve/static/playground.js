// Shows the page that the address names.

import { apiPage } from "./api-page.js";
import { hideFact } from "./description.js";
import { actsPage, responsesPage } from "./dialog-pages.js";
import { $ } from "./dom.js";
import { recall, remember } from "./editor.js";
import { formPage } from "./form-page.js";
import { tablePage } from "./table-page.js";

const PAGES = { form: formPage, table: tablePage, acts: actsPage, responses: responsesPage, api: apiPage };

function showPage() {
  const current = Object.keys(PAGES).find((name) => location.hash === `#${name}`) ?? "form";
  for (const name of Object.keys(PAGES)) $(`${name}-page`).hidden = name !== current;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${current}` ? "page" : null;
  hideFact();
  PAGES[current].open();
}

for (const setting of document.querySelectorAll("header select")) {
  setting.value = recall(setting.id, "");
  setting.onchange = () => {
    remember(setting.id, setting.value);
    showPage();
  };
}
addEventListener("hashchange", showPage);
showPage();
