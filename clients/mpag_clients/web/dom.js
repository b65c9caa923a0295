// Builds and updates elements. Text only ever becomes a text node, so no name can become markup.

const handlersOf = new WeakMap();
const recipeOf = new WeakMap();

/**
 * An HTML element. In `attributes`, a function is an event handler (`onclick`), `style` is an
 * object of CSS properties, `true` sets an empty attribute, and `false` or nothing sets none.
 * Children are nodes, text, numbers or lists of them; `false` and nothing leave a blank.
 */
export function h(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/** As `h`, for SVG. */
export function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A `class` attribute from the names that are not false. */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * Makes the children of `parent` equal to these by changing only what differs, so that focus,
 * selection and a click in progress survive. An element with another `data-key` is replaced, and
 * the inside of one with `data-keep` is left alone.
 */
export function render(parent, ...children) {
  patchChildren(parent, nodesOf(children));
  fillSlots(parent);
}

/**
 * Stands for the element that `build` returns, which `render` builds only if one of `inputs` is
 * not what it was the last time. They must hold all that the element depends on.
 */
export function memo(inputs, build) {
  const slot = document.createElement("slot");
  recipeOf.set(slot, { inputs, build });
  return slot;
}

function fillSlots(parent) {
  for (const slot of parent.querySelectorAll("slot")) {
    const element = recipeOf.get(slot).build();
    recipeOf.set(element, recipeOf.get(slot));
    fillSlots(element);
    slot.replaceWith(element);
  }
}

function filled(element, attributes, children) {
  const handlers = {};
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") {
      handlers[name.toLowerCase()] = value;
    } else if (name === "style") {
      for (const property of Object.entries(value)) element.style.setProperty(...property);
    } else if (name.startsWith("aria-") && value != null) {
      element.setAttribute(name, value);
    } else if (value != null && value !== false) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  setHandlers(element, handlers);
  for (const node of nodesOf(children)) element.append(node);
  return element;
}

function nodesOf(children) {
  // A blank keeps its place, so that `render` does not take its neighbours for new.
  const text = (child) => document.createTextNode(child === false ? "" : (child ?? ""));
  return children.flat(Infinity).map((child) => (child instanceof Node ? child : text(child)));
}

function setHandlers(element, handlers) {
  for (const name in handlersOf.get(element)) element[name] = null;
  Object.assign(element, handlers);
  handlersOf.set(element, handlers);
}

function patchChildren(parent, wanted) {
  const present = [...parent.childNodes];
  for (const [index, node] of wanted.entries()) {
    if (present[index]) patch(present[index], node);
    else parent.append(node);
  }
  for (const node of present.slice(wanted.length)) node.remove();
}

function patch(node, given) {
  const [before, recipe] = [recipeOf.get(node), recipeOf.get(given)];
  if (before && recipe?.inputs.every((input, at) => input === before.inputs[at])) return;
  const wanted = recipe ? recipe.build() : given;
  if (before || recipe) for (const one of [node, wanted]) recipeOf.set(one, recipe);
  if (node.nodeName !== wanted.nodeName || node.dataset?.key !== wanted.dataset?.key) {
    node.replaceWith(wanted);
  } else if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
  } else if (!node.hasAttribute("data-keep")) {
    patchAttributes(node, wanted);
    setHandlers(node, handlersOf.get(wanted));
    patchChildren(node, [...wanted.childNodes]);
  }
}

function patchAttributes(node, wanted) {
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) === value) continue;
    // The content security policy forbids the attribute, but not the object.
    if (name === "style") node.style.cssText = value;
    else node.setAttribute(name, value);
  }
}
