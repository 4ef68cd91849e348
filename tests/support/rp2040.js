// An emulated Raspberry Pi Pico, driven by rp2040.py through JSON lines on stdin and stdout.
// It adds what rp2040js leaves out: a flash chip, reboots, pull-ups and the time SPI takes.
"use strict";
const net = require("node:net");
const readline = require("node:readline");
const { GPIOPinState, RP2040, USBCDC } = require("rp2040js");

const FLASH_START = 0x10000000;
const FLASH_SIZE = 2 * 1024 * 1024;
const MS = 1e6; // the clock counts nanoseconds
const BURST_GAP = 0.05 * MS; // a longer silence on SPI starts a new burst
const SLICE = 2 * MS; // how long the chip runs between looks at the socket
const SIO_FUNCTION = 5;

console.warn = () => {}; // rp2040js warns of every look at the second core, which it lacks

let bootrom, chip, usb, usbReady, rebootWanted;
let bootedAt = 0;
let client = null;
let toBoard = [];
let fromBoard = [];
let events = [];
let burst = null;
let lastSpiAt = 0;
let erases = 0;
const pressed = new Set();

const now = () => bootedAt + chip.clock.nanos;

function boot(flash) {
  bootedAt = chip ? now() : 0;
  chip = new RP2040();
  chip.logger = { debug() {}, info() {}, warn() {}, error() {} };
  chip.loadBootrom(bootrom);
  chip.flash.set(flash);
  chip.onBreak = (code) => {
    throw new Error(`the firmware stopped at breakpoint ${code}, pc ${chip.core.PC.toString(16)}`);
  };
  chip.peripherals[0x40058].onWatchdogTrigger = () => (rebootWanted = true);
  rebootWanted = usbReady = false;
  burst = null;
  toBoard = [];
  attachFlash();
  attachUsb();
  chip.gpio.forEach(attachPin);
  chip.spi.forEach(attachSpi);
  chip.core.PC = FLASH_START;
}

function romFunction(code) {
  const wanted = code.charCodeAt(0) | (code.charCodeAt(1) << 8);
  let entry = chip.readUint16(0x14);
  while (chip.readUint16(entry) !== wanted) entry += 4;
  return chip.readUint16(entry + 2) & ~1;
}

// The firmware reaches the flash chip through the boot ROM, so those calls are answered here.
function attachFlash() {
  const calls = new Map(["IF", "EX", "FC", "CX"].map((code) => [romFunction(code), () => {}]));
  calls.set(romFunction("RE"), (offset, count) => {
    chip.flash.fill(0xff, offset, offset + count);
    erases += count / 4096;
  });
  calls.set(romFunction("RP"), (offset, source, count) => {
    for (let i = 0; i < count; i++) chip.flash[offset + i] &= chip.readUint8(source + i);
  });
  chip.core.blTaken = (core) => {
    const call = core.PC < 0x4000 && calls.get(core.PC);
    if (!call) return;
    call(...core.registers);
    core.PC = core.LR & ~1;
  };
}

function attachUsb() {
  usb = new USBCDC(chip.usbCtrl);
  usb.onDeviceConnected = () => (usbReady = true);
  usb.onSerialData = (data) => (client ? client.write(Buffer.from(data)) : fromBoard.push(...data));
}

function attachPin(pin) {
  pin.addListener((state) => {
    if (state > GPIOPinState.High) drive(pin);
    else if (pin.functionSelect === SIO_FUNCTION) {
      burst = null;
      events.push({ at: now() / MS, pin: pin.index, level: state });
    }
  });
}

// A button joins its pin to ground, so a released one reads high only with a pull-up.
function drive(pin) {
  const level = pin.pullupEnabled && !pressed.has(pin.index);
  if (level !== pin.rawInputValue) pin.setInputValue(level);
}

function attachSpi(spi, bus) {
  const sent = chip.clock.createAlarm(() => spi.completeTransmit(0));
  spi.onTransmit = (value) => {
    const hz = spi.clockFrequency;
    const duration = (spi.dataBits * 1e9) / hz;
    if (!burst || burst.bus !== bus || now() - lastSpiAt > BURST_GAP) {
      burst = { start: now() / MS, end: 0, bus, hz, pins: chip.sio.gpioValue >>> 0, data: [] };
      events.push(burst);
    }
    if (spi.dataBits > 8) burst.data.push(value >> 8);
    burst.data.push(value & 0xff);
    lastSpiAt = now() + duration;
    burst.end = lastSpiAt / MS;
    sent.schedule(duration);
  };
}

function runSlice(duration) {
  while (usbReady && toBoard.length && !usb.txFIFO.full) usb.sendSerialByte(toBoard.shift());
  const { clock, core } = chip;
  const end = clock.nanos + duration;
  while (clock.nanos < end && !rebootWanted) {
    if (core.waiting) {
      const left = end - clock.nanos;
      clock.tick(clock.nextAlarm ? Math.min(clock.nanosToNextAlarm, left) : left);
    } else {
      clock.tick((core.executeInstruction() * 1e9) / chip.clkSys);
    }
  }
  if (rebootWanted) commands.power_cycle();
}

// While a client is connected the chip runs by itself, never faster than life.
function runFreely() {
  if (!client) return;
  const started = performance.now();
  runSlice(SLICE);
  if (performance.now() - started < SLICE / MS) setTimeout(runFreely, 1);
  else setImmediate(runFreely);
}

const server = net.createServer({ noDelay: true }, (socket) => {
  const idle = !client;
  client?.destroy();
  client = socket;
  socket.on("data", (data) => data.forEach((byte) => toBoard.push(byte)));
  socket.on("error", () => {});
  socket.on("close", () => client === socket && (client = null));
  if (idle) runFreely();
});

const encode = (bytes) => Buffer.from(bytes).toString("base64");
const decode = (text) => Buffer.from(text, "base64");

const commands = {
  start({ rom, flash }) {
    bootrom = rom;
    boot(decode(flash));
    return server.address().port;
  },
  // Stops early once SPI has been used and has then been silent for `quiet` ms.
  run({ ms, quiet }) {
    const start = now();
    const end = start + ms * MS;
    while (end - now() >= 1) {
      runSlice(Math.min(end - now(), MS / 4));
      if (quiet && lastSpiAt > start && now() - lastSpiAt >= quiet * MS) return true;
    }
    return false;
  },
  button({ pin, down }) {
    if (down) pressed.add(pin);
    else pressed.delete(pin);
    drive(chip.gpio[pin]);
  },
  power_cycle() {
    client?.end(); // a real board's serial port vanishes too
    client = null;
    boot(chip.flash.subarray(0, FLASH_SIZE));
  },
  write: ({ data }) => decode(data).forEach((byte) => toBoard.push(byte)),
  read: () => encode(fromBoard.splice(0)),
  events() {
    burst = null;
    return events.splice(0).map((e) => (e.data ? { ...e, data: encode(e.data) } : e));
  },
  status: () => ({ now: now() / MS, booted_at: bootedAt / MS, erases }),
  flash: () => encode(chip.flash.subarray(0, FLASH_SIZE)),
};

// It takes the first free one of the ports that serial_board.py explains.
let port = 9300;
server.on("error", (error) => {
  if (++port === 9400) throw error;
  server.listen(port, "127.0.0.1");
});
server.listen(port, "127.0.0.1", () => {
  readline
    .createInterface({ input: process.stdin })
    .on("line", (line) => {
      const { command, ...options } = JSON.parse(line);
      console.log(JSON.stringify(commands[command](options) ?? null));
    })
    .on("close", () => process.exit());
});
