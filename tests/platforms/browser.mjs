// The web export in headless Chromium: its hashes, and the sample played by keys, touch and pad.
// Usage: node browser.mjs BUILD_FOLDER [FOLDER_FOR_SCREENSHOTS]
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';

const [build, shots] = process.argv.slice(2).map(folder => path.resolve(folder));
const { chromium } = createRequire(`${build}/browser/`)('playwright-core');
const samples = new URL('../../samples/', import.meta.url).pathname;
const scratch = fs.mkdtempSync(`${os.tmpdir()}/ghostline-`);
const run = (program, ...words) => execFileSync(program, words, { encoding: 'utf8', cwd: scratch });
const ghostline = (...words) => run(`${build}/ghostline`, ...words);

// It gives no types and no lengths, as the plainest of servers would not.
const server = http.createServer((request, response) => {
  const file = scratch + new URL(request.url, 'http://here').pathname;
  response.statusCode = fs.existsSync(file) ? 200 : 404;
  if (file.endsWith('.css')) {
    response.setHeader('Content-Type', 'text/css');
  }
  response.end(fs.existsSync(file) ? fs.readFileSync(file) : '');
}).listen(0, '127.0.0.1');
const browser = await chromium.launch({
  executablePath: run('sh', '-c', 'command -v chromium').trim(),
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-background-networking'],
});
after(async () => {
  await browser.close();
  server.close();
  fs.rmSync(scratch, { recursive: true });
});

function exported(sample) {
  if (!fs.existsSync(`${scratch}/${sample}`)) {
    ghostline('export', samples + sample, '--to', 'web', '--quick', '-o', sample);
  }
  return `http://127.0.0.1:${server.address().port}/${sample}/index.html`;
}

// In the page: frames come only when the test asks, and all sound passes a meter.
function takeControl() {
  let time = 0;
  let waiting = [];
  window.requestAnimationFrame = callback => waiting.push(callback);
  // The game takes up to eight ticks in a frame.
  window.runTicks = ticks => {
    do {
      time += Math.min(ticks, 8) * 1000 / 60 + 1e-6;
      waiting.splice(0).forEach(callback => callback(time));
    } while ((ticks -= 8) > 0);
  };
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      connect.call(this, window.meter = this.context.createAnalyser());
    }
    return connect.call(this, target);
  };
}

async function open(address, options = {}, prepare = () => {}) {
  const context = options.beside?.context() ??
    await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
  const page = await context.newPage();
  page.on('pageerror', error => assert.fail(error));
  await page.addInitScript(takeControl);
  await page.addInitScript(prepare);
  const lines = [];
  page.on('console', message => lines.push(message.text()));
  const until = condition => page.waitForFunction(condition, null, { polling: 50, timeout: 120_000 });
  const wait = ticks => page.evaluate(count => runTicks(count), ticks);
  const load = async () => {
    await page.goto(address);
    await until(() => cover.hidden || message.innerText);
    await wait(1);
  };
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await wait(1);
    }
  };
  const shoot = async name => {
    await wait(0);
    return shots && page.screenshot({ path: `${shots}/${name}.png` });
  };
  // The figures of the play-test that `choose` saves.
  const playTest = async (sample, choose) => {
    const [download] = await Promise.all([page.waitForEvent('download'), choose()]);
    const file = `${shots ?? scratch}/${download.suggestedFilename()}`;
    await download.saveAs(file);
    return JSON.parse(ghostline('playtests', samples + sample, file, '--json')).areas;
  };
  await load();
  return { page, lines, until, wait, load, press, shoot, playTest };
}

// `lines` are those of an .inputs file.
async function playByKeys({ page, wait }, lines) {
  const keys = { left: 'ArrowLeft', right: 'ArrowRight', jump: 'Space', dash: 'KeyX', slide: 'KeyC' };
  let held = [];
  for (const line of [...lines, '0']) {
    const [ticks, ...buttons] = line.split(' ');
    for (const button of Object.keys(keys).filter(each => held.includes(each) !== buttons.includes(each))) {
      await page.keyboard[held.includes(button) ? 'up' : 'down'](keys[button]);
    }
    held = buttons;
    await wait(Number(ticks));
  }
}

test('Every sample has the hashes that it has on this system', async () => {
  for (const sample of fs.readdirSync(samples).filter(name => fs.existsSync(`${samples}${name}/ghostline.json`))) {
    const { page, lines } = await open(`${exported(sample)}?hashes`);
    ghostline('export', samples + sample, '--to', 'game', '--quick', '--force', '-o', 'native');
    assert.deepEqual(lines, run('native/ghostline-player', '--hashes').trim().split('\n'));
    await page.close();
  }
});

test('The sample is under 3 MB zipped', () => {
  exported('heist');
  run('zip', '-qr', 'heist.zip', 'heist');
  assert.ok(fs.statSync(`${scratch}/heist.zip`).size < 3e6);
});

test('The sample is played by keys to its results, is heard, and remembers it after a reload', async () => {
  const player = await open(exported('heist'));
  const { page, until, wait, press, shoot } = player;
  await shoot('title');
  await press('Enter');
  await wait(60);
  await until(() => {
    const heard = new Float32Array(meter.fftSize);
    meter.getFloatTimeDomainData(heard);
    return Math.max(...heard) > 0.01;
  });
  const areas = fs.readdirSync(`${samples}heist/areas`)
    .map(name => JSON.parse(fs.readFileSync(`${samples}heist/areas/${name}`)));
  const order = JSON.parse(ghostline('check', `${samples}heist`, '--json')).areas.map(area => area.name);
  for (const name of order) {
    const lines = areas.find(area => area.name === name).routes.at(-1).inputs;
    await playByKeys(player, lines.slice(0, 8));
    await shoot('play');
    await playByKeys(player, [...lines.slice(8), '24']);
  }
  await wait(30);
  await shoot('results');

  await player.load();
  assert.match(await page.evaluate(() => Object.values(localStorage).join()), /"legs"/);
  await shoot('reloaded');
  const tested = await player.playTest('heist', () => press('ArrowUp', 'Enter'));
  assert.deepEqual(tested.map(area => [area.attempts, area.clears, area.outdated]), order.map(() => [1, 1, 0]));
});

test('Attempts outlast a reload in the middle of play, and two tabs keep both their own', async () => {
  const first = await open(`${exported('heist')}?area=Moonrise`);
  const second = await open(`${exported('heist')}?area=Moonrise`, { beside: first.page });
  for (const tab of [first, second]) {
    await playByKeys(tab, ['10 right']);
    await tab.load();
  }
  await second.press('Escape');
  assert.equal((await second.playTest('heist', () => second.press('ArrowUp', 'ArrowUp', 'Enter')))[0].attempts, 2);
});

test('A link leads to one area, where touches play and pin a comment', async () => {
  const { page, wait, shoot, playTest } = await open(`${exported('heist')}?area=Low%20Profile`,
    { hasTouch: true, isMobile: true });
  const touch = await page.context().newCDPSession(page);
  const hold = async (selector, ticks) => {
    const box = await page.locator(selector).boundingBox();
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: box.x + 20, y: box.y + 20 }] });
    await wait(ticks);
    await shoot(`touch-${ticks}`);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  const tap = async y => {
    await page.touchscreen.tap(80, y);
    await wait(1);
    await wait(1);
  };
  await hold('[data-button=right]', 20);
  await hold('#pause', 1);
  page.on('dialog', dialog => dialog.accept('<b>Тяжело</b>'));
  await tap(246);
  const area = (await playTest('heist', () => tap(271))).find(each => each.attempts > 0);
  assert.equal(area.name, 'Low Profile');
  assert.equal(area.comments[0].text, '<b>Тяжело</b>');
});

test('A pad works the menus and plays', async () => {
  const { page, wait, playTest } = await open(exported('heist'), {}, () => {
    window.pad = { id: 'Pad', mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
    navigator.getGamepads = () => [null, pad];
  });
  const push = async (...buttons) => {
    for (const [button, value] of buttons.flatMap(each => [[each, 1], [each, 0]])) {
      await page.evaluate(([index, amount]) => { pad.buttons[index] = { value: amount }; }, [button, value]);
      await wait(10);
    }
  };
  const [a, start, up, right] = [0, 9, 12, 15];
  await push(a, right, start);
  assert.equal((await playTest('heist', () => push(up, up, a)))[0].attempts, 1);
});

test('A browser with no WebGL, and a link to no area, each get a message', async () => {
  const blind = await open(exported('heist'), {}, () => { HTMLCanvasElement.prototype.getContext = () => null; });
  assert.match(await blind.page.textContent('#message'), /needs WebGL 2/);
  await blind.shoot('no-webgl');
  const lost = await open(`${exported('heist')}?area=Nowhere`);
  assert.match(await lost.page.textContent('#message'), /Nowhere/);
});
