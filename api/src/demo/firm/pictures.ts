import sharp from 'sharp';
import { escapeMarkup } from '../../platform/markup.ts';
import { FLAME_PATH } from '../markup.ts';
import { DEMO_FIRM_NAME } from '../people.ts';
import type { Boiler } from './boilers.ts';

// Each picture is drawn once, so caching it only holds memory.
sharp.cache(false);

function drawing(width: number, height: number, shapes: string): ReturnType<typeof sharp> {
  const font = 'font-family="Liberation Sans, Arial, DejaVu Sans, sans-serif"';
  return sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ${font}>
      <linearGradient id="shade" x2="1" y2="0.4">
        <stop stop-color="#fdfdfb"/><stop offset="1" stop-color="#cfd2d4"/>
      </linearGradient>${shapes}</svg>`),
  );
}

export function drawLogo(): Promise<Buffer> {
  const [partners, trade] = DEMO_FIRM_NAME.split(/ (?=\S+$)/).map(escapeMarkup);
  const shapes = `<rect width="720" height="200" fill="#fff"/>
    <circle cx="100" cy="100" r="84" fill="#b8400f"/>
    <path d="${FLAME_PATH}" fill="#fff" fill-rule="evenodd" transform="translate(23 20) scale(3.2)"/>
    <text x="208" y="100" font-size="56" font-weight="bold" fill="#22303f">${partners}</text>
    <text x="210" y="154" font-size="38" letter-spacing="8" fill="#b8400f">${trade?.toUpperCase()}</text>`;
  return drawing(720, 200, shapes).png().toBuffer();
}

export function drawDataPlate(boiler: Boiler): Promise<Buffer> {
  const rows = [
    ['Model', boiler.model],
    ['Serial No.', boiler.serialNumber],
    ['Output', `${boiler.outputKw}.0 kW`],
    ['Gas', 'G20 at 20 mbar'],
    ['Max. pressure', '3 bar'],
    ['Supply', '230 V ~ 50 Hz'],
  ].map(([label, value], row) => {
    const y = 310 + row * 62;
    return `<text x="170" y="${y}">${label}</text><text x="470" y="${y}" font-weight="bold">${value}</text>`;
  });
  const bars = Array.from(Buffer.from(boiler.serialNumber.repeat(4)), (code, index) => {
    return `<rect x="${170 + index * 14}" y="660" width="${3 + (code % 4) * 2}" height="70"/>`;
  });
  const shapes = `<rect width="1200" height="900" fill="#8d9296"/>
    <g transform="rotate(-2 600 450)" font-size="36" fill="#1b1d20">
      <rect x="128" y="112" width="960" height="700" rx="22" fill="#666b70"/>
      <rect x="120" y="100" width="960" height="700" rx="22" fill="url(#shade)"/>
      <text x="170" y="205" font-size="72" font-weight="bold">${boiler.make.toUpperCase()}</text>
      <rect x="170" y="232" width="860" height="5"/>${rows.join('')}${bars.join('')}
      <text x="170" y="770" font-size="22">An invented appliance, drawn for the demo</text>
    </g>`;
  return drawing(1200, 900, shapes).jpeg().toBuffer();
}

export function drawBoiler(boiler: Boiler): Promise<Buffer> {
  const pipes = [310, 380, 450, 520, 590].map(
    (x) => `<rect x="${x - 11}" y="880" width="22" height="320" fill="#b4703f"/>
      <rect x="${x - 18}" y="950" width="36" height="44" rx="5" fill="${x === 450 ? '#e3b91f' : '#a58d4e'}"/>`,
  );
  const shapes = `<pattern id="tiles" width="150" height="100" patternUnits="userSpaceOnUse">
      <rect width="150" height="100" fill="#e9e7df"/><rect x="2" y="2" width="146" height="96" fill="#b9cbc8"/>
    </pattern>
    <rect width="900" height="1200" fill="url(#tiles)"/>${pipes.join('')}
    <rect x="395" width="110" height="180" fill="url(#shade)"/>
    <rect x="236" y="186" width="460" height="720" rx="26" opacity="0.22"/>
    <rect x="220" y="170" width="460" height="720" rx="26" fill="url(#shade)"/>
    <text x="450" y="270" font-size="40" font-weight="bold" text-anchor="middle" fill="#55606b">${boiler.make}</text>
    <rect x="244" y="740" width="412" height="120" rx="14" fill="#2b3138"/>
    <rect x="370" y="768" width="160" height="64" rx="6" fill="#a9dcf5"/>
    <text x="450" y="812" font-size="34" text-anchor="middle">1.4 bar</text>
    <circle cx="305" cy="800" r="30" fill="#d6d9dc"/><circle cx="595" cy="800" r="30" fill="#d6d9dc"/>`;
  return drawing(900, 1200, shapes).jpeg().toBuffer();
}
