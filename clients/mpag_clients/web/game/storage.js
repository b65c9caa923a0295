// What a browser keeps about a seat across reloads, and shares between its tabs. Never the token.

export class SeatStorage {
  #key;
  #kept = {};

  constructor(key, onChangeElsewhere, signal) {
    this.#key = key;
    this.#load();
    const onStorage = (event) => {
      if (event.key !== key) return;
      this.#load();
      onChangeElsewhere();
    };
    addEventListener("storage", onStorage, { signal });
  }

  get(name) {
    return this.#kept[name];
  }

  set(name, value) {
    this.#kept[name] = value;
    ifAllowed(() => localStorage.setItem(this.#key, JSON.stringify(this.#kept)));
  }

  erase() {
    ifAllowed(() => localStorage.removeItem(this.#key));
  }

  #load() {
    ifAllowed(() => (this.#kept = JSON.parse(localStorage.getItem(this.#key)) ?? this.#kept));
  }
}

// Where a browser forbids storage, the game goes on without it.
function ifAllowed(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}
