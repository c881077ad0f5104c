/** The part of Canvas 2D that is used. It is declared here so that no program needs the DOM's types. */

export interface CanvasGradient {
  addColorStop(offset: number, color: string): void;
}

type Circle = [x: number, y: number, radius: number];
type Rectangle = [x: number, y: number, width: number, height: number];

export interface CanvasContext {
  direction: string;
  fillStyle: string | CanvasGradient;
  font: string;
  imageSmoothingQuality: string;
  lineWidth: number;
  strokeStyle: string;
  textAlign: string;
  textRendering: string;

  save(): void;
  restore(): void;
  transform(a: number, b: number, c: number, d: number, x: number, y: number): void;
  rotate(angle: number): void;

  beginPath(): void;
  closePath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void;
  ellipse(
    ...shape: [...Circle, otherRadius: number, angle: number, from: number, to: number]
  ): void;
  rect(...area: Rectangle): void;

  clip(): void;
  fill(): void;
  fillRect(...area: Rectangle): void;
  stroke(): void;
  setLineDash(lengths: number[]): void;
  createLinearGradient(x1: number, y1: number, x2: number, y2: number): CanvasGradient;
  createRadialGradient(...circles: [...Circle, ...Circle]): CanvasGradient;
  drawImage(image: object, ...area: Rectangle): void;
  fillText(text: string, x: number, y: number, maxWidth?: number): void;
  measureText(text: string): { width: number };

  /** No part of the standard. The context of a PDF page has it. */
  annotateLinkUrl?(x1: number, y1: number, x2: number, y2: number, url: string): void;
}
