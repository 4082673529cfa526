// Switches to the pseudo-locale, and notes each word that is shown or spoken without its accents.
localStorage["gamenight.v1.locale"] = '"en-XA"';

window.untranslated = (() => {
  const SPOKEN = ["aria-label", "aria-description", "data-tip", "data-text", "title", "placeholder", "alt"];
  const found = new Set(JSON.parse(sessionStorage.untranslated ?? "[]"));
  const note = (words, element) => {
    if (!element.isConnected) return; // it went before it was drawn
    // `lang` marks what stays English, and `translate="no"` names, links and what users type.
    if (!/[a-z]{2}/i.test(words) || element.closest('body [lang], [translate="no"], noscript, style, script')) return;
    found.add(words);
  };
  const look = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.parentElement && note(node.data, node.parentElement);
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    for (const name of SPOKEN) note(node.getAttribute(name) ?? "", node);
    node.childNodes.forEach(look);
  };
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes, attributeName } of changes) {
      if (type === "attributes") note(target.getAttribute(attributeName) ?? "", target);
      else (type === "childList" ? addedNodes : [target]).forEach(look);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN });
  addEventListener("pagehide", () => (sessionStorage.untranslated = JSON.stringify([...found])));
  return () => [...found];
})();
