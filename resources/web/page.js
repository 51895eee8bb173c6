// Loads the player and the game, and starts them. `page` is all that the player sees of the browser.
'use strict';

class Page extends Input {
  // Games that share a site, as on itch.io, keep their records apart.
  storage = `/ghostline-${document.body.dataset.game}`;
  seconds = 0;

  #canvas = document.getElementById('screen');
  #hasLostFocus = false;
  #player = null;

  constructor() {
    super();
    addEventListener('blur', () => { this.#hasLostFocus = true; });
    document.addEventListener('visibilitychange', () => {
      this.#hasLostFocus ||= document.hidden;
      this.#wakeSound();
    });
    // Browsers allow sound only from the first press on.
    for (const name of ['keydown', 'pointerup', 'touchend']) {
      addEventListener(name, () => this.#wakeSound());
    }
    document.addEventListener('fullscreenchange', () => this.#noteFullscreen());
    this.#canvas.addEventListener('webglcontextlost', () =>
      this.fail('The browser took the graphics away. Reload the page to go on.'));
  }

  async start() {
    if (!document.createElement('canvas').getContext('webgl2')) {
      throw new Error('This game needs WebGL 2, which this browser lacks or has switched off. ' +
        'Turn on hardware acceleration in its settings, or try a current Firefox, Chrome or Safari.');
    }
    if (location.protocol === 'file:') {
      throw new Error('A browser will not start this game from a folder. Put the folder on a web ' +
        'server, or choose "Play in browser" in the editor.');
    }
    const [wasmBinary, game] = await Promise.all(['ghostline-player.wasm', 'game.data'].map(name => this.#load(name)));
    const said = [];
    const print = line => { said.push(line); console.log(line); };
    this.#player = await createPlayer({ wasmBinary, print, printErr: print });
    this.#unpack(game);
    this.#mirrorStorage();

    const query = new URLSearchParams(location.search);
    const words = ['area', 'area-id', 'key'].flatMap(name => query.getAll(name).map(value => `--${name}=${value}`));
    if (this.#player.callMain(query.has('hashes') ? ['--hashes'] : words) !== 0) {
      document.getElementById('home').hidden = words.length === 0;
      throw new Error(said.at(-1).replace(/^ghostline-player: (\/game: )?/, 'The game could not start: '));
    }
    document.getElementById('cover').hidden = true;
    this.#canvas.focus();
  }

  /** @param {string} words */
  fail(words) {
    document.getElementById('cover').hidden = false;
    document.getElementById('loaded').hidden = true;
    document.getElementById('message').textContent = words;
  }

  fittedCanvas() {
    const canvas = this.#canvas;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map(side => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    return canvas;
  }

  // False once after each time that it was lost, as a hidden page gets no frames in which to ask.
  takeFocus() {
    const hasKeptIt = !this.#hasLostFocus;
    this.#hasLostFocus = false;
    return hasKeptIt;
  }

  /** @param {boolean} isHidden */
  hideCursor(isHidden) { this.#canvas.style.cursor = isHidden ? 'none' : ''; }

  /** @param {boolean} isWanted */
  async setFullscreen(isWanted) {
    try {
      await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.#noteFullscreen();
    }
  }

  /** @param {string} name @param {string} text */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
  }

  #noteFullscreen() {
    if (!document.fullscreenElement) {
      this.send({ kind: 'fullscreenLeft' });
    }
  }

  #wakeSound() {
    const sound = this.#player?.AL.currentCtx?.audioCtx;
    document.hidden ? sound?.suspend() : sound?.resume();
  }

  // The bar counts the bytes themselves, as a server that compresses gives no length.
  async #load(name) {
    const response = await fetch(`${name}?${document.body.dataset.version}`);
    if (!response.ok) {
      throw new Error(`${name} could not be loaded (${response.status}). Upload every file of the export.`);
    }
    const bar = document.getElementById('loaded');
    bar.max = Number(document.body.dataset.bytes);
    const parts = [];
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      bar.value += part.value.length;
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  }

  // A line of JSON with each file's name and size, and then the files.
  #unpack(bytes) {
    const { FS } = this.#player;
    let at = bytes.indexOf('\n'.charCodeAt(0)) + 1;
    for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
      const path = `/game/${name}`;
      FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      FS.writeFile(path, bytes.subarray(at, at += size));
    }
  }

  // The player writes a file by renaming a new one over it. Each is stored at that moment, by itself,
  // so closing the tab loses nothing, and two tabs add to each other's files.
  #mirrorStorage() {
    const { FS } = this.#player;
    const isOurs = path => path?.startsWith(`${this.storage}/`);
    const restore = (path, text) => {
      FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      FS.writeFile(path, text);
    };
    const rename = FS.rename;
    FS.rename = (from, to) => {
      try {
        localStorage.setItem(to, FS.readFile(from, { encoding: 'utf8' }));
        localStorage.removeItem(from);
      } catch {
        // The player then says that it cannot save, for lack of space.
        throw new FS.ErrnoError(51);
      }
      rename(from, to);
    };
    addEventListener('storage', ({ key, newValue }) => isOurs(key) && newValue !== null && restore(key, newValue));
    // A browser that allows no storage throws at the mere word.
    try {
      Object.keys(localStorage).filter(isOurs).forEach(path => restore(path, localStorage.getItem(path)));
    } catch {}
  }
}

var page = new Page();
page.start().catch(error => page.fail(error.message));
