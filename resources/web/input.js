// Turns the keyboard, the mouse, touches and pads into what app/window/window_web.cpp reads.
'use strict';

class Input {
  // The keys whose names are not simply the end of their codes.
  static keyNames = {
    Escape: 'Esc', ShiftLeft: 'Shift', ShiftRight: 'Shift', ControlLeft: 'Ctrl', ControlRight: 'Ctrl',
    AltLeft: 'Alt', NumpadAdd: '+', NumpadSubtract: '-', Minus: '-', Equal: '=', BracketLeft: '[',
    BracketRight: ']', Backslash: '\\', Semicolon: ';', Quote: "'", Backquote: '`', Comma: ',',
    Period: '.', Slash: '/', AltRight: '', MetaLeft: '', MetaRight: '', CapsLock: '',
  };
  // The places in the browser's standard layout of the controls in `PadControl`.
  static padButtons = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 14, 15, 12, 13];

  #events = [];
  #keysDown = new Set();
  #wantsText = false;
  #hasTouched = false;
  #canvas = document.getElementById('screen');
  #touch = document.getElementById('touch');

  constructor() {
    addEventListener('keydown', event => this.#onKey(event, true));
    addEventListener('keyup', event => this.#onKey(event, false));
    // Nothing is heard of a key that is let go in another window.
    addEventListener('blur', () => [...this.#keysDown].forEach(code => this.#sendKey(code, false)));
    addEventListener('contextmenu', event => event.preventDefault());
    for (const name of ['pointermove', 'pointerdown', 'pointerup']) {
      this.#canvas.addEventListener(name, event => this.#onPointer(event));
    }
    this.#canvas.addEventListener('wheel', event => {
      event.preventDefault();
      this.send({ kind: 'wheel', by: -event.deltaY / (event.deltaMode ? 3 : 100) });
    }, { passive: false });
    for (const name of ['touchstart', 'touchmove', 'touchend', 'touchcancel']) {
      this.#touch.addEventListener(name, event => this.#onTouches(event), { passive: false });
    }
    // A run that starts from a link has had no tap on a menu.
    this.#hasTouched = matchMedia('(pointer: coarse)').matches;
  }

  send(event) { this.#events.push(event); }
  takeEvents() { return this.#events.splice(0); }

  pads() {
    // A page that is framed or not secure may be refused them.
    let pads = [];
    try {
      pads = [...navigator.getGamepads()].filter(pad => pad);
    } catch {}
    return pads.map(pad => {
      const isStandard = pad.mapping === 'standard';
      const buttons = isStandard ? Input.padButtons.map(index => pad.buttons[index]) : pad.buttons;
      return { name: pad.id, isStandard, inputs: [...buttons.map(button => button?.value ?? 0), ...pad.axes] };
    });
  }

  /** @param {string[]} buttons @param {boolean} wantsText */
  offerTouches(buttons, wantsText) {
    this.buttons = buttons;
    this.#wantsText = wantsText;
    this.#showTouches();
    if (wantsText && this.#hasTouched) {
      const text = prompt('Your comment');
      this.#type(text ?? '');
      this.#tap(text ? 'Enter' : 'Escape');
    }
  }

  #showTouches() {
    this.#touch.hidden = !this.#hasTouched || !this.buttons?.length;
    for (const button of this.#touch.querySelectorAll('[data-button]')) {
      button.hidden = !this.buttons?.includes(button.dataset.button);
    }
    if (this.#hasTouched) {
      this.#hold([]);
    }
  }

  #onKey(event, down) {
    const isBrowsers = /^F\d/.test(event.code) ? event.code !== 'F11'
      : (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph') && event.key.length === 1;
    if (this.#hasTouched) {
      this.#hasTouched = false;
      this.#showTouches();
    }
    if (!isBrowsers) {
      event.preventDefault();
    }
    this.#sendKey(event.code, down, event.repeat);
    if (down && this.#wantsText && !isBrowsers && [...event.key].length === 1) {
      this.#type(event.key);
    }
  }

  #sendKey(code, down, isRepeat = false) {
    down ? this.#keysDown.add(code) : this.#keysDown.delete(code);
    const position = Input.keyNames[code] ?? code.replace(/^(Key|Digit|Arrow|Numpad)/, '');
    this.send({ kind: 'key', position, down, isRepeat, isRightTwin: /^(ShiftRight|Numpad)/.test(code) });
  }

  #tap(code) {
    this.#sendKey(code, true);
    this.#sendKey(code, false);
  }

  #type(text) {
    for (const letter of text) {
      this.send({ kind: 'text', letter: letter.codePointAt(0) });
    }
  }

  #onPointer(event) {
    if (event.pointerType === 'touch') {
      this.#hasTouched = true;
      this.#showTouches();
    }
    const scale = this.#canvas.width / this.#canvas.clientWidth;
    this.send({ kind: 'move', x: event.offsetX * scale, y: event.offsetY * scale });
    if (event.type !== 'pointermove' && event.button !== 1) {
      this.send({ kind: 'button', isRight: event.button === 2, down: event.type === 'pointerdown' });
    }
  }

  // A thumb may slide from one button to the next, and between two it holds both.
  #onTouches(event) {
    event.preventDefault();
    if (event.type === 'touchstart' && event.target.id === 'pause') {
      this.#tap('Escape');
    }
    const isHeld = button => [...event.touches].some(touch => {
      const box = button.getBoundingClientRect();
      const away = Math.hypot(touch.clientX - box.x - box.width / 2, touch.clientY - box.y - box.height / 2);
      return away < (button.parentNode.id === 'arrows' ? 0.85 : 0.62) * box.width;
    });
    this.#hold([...this.#touch.querySelectorAll('[data-button]')].filter(isHeld));
  }

  #hold(held) {
    for (const button of this.#touch.querySelectorAll('[data-button]')) {
      button.classList.toggle('held', held.includes(button));
    }
    this.send({ kind: 'touch', held: held.map(button => button.dataset.button) });
  }
}
