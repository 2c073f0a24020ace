import { CARD, type Mark } from './marks';

const VIEW_BOX = `${-CARD.width / 2} ${-CARD.height / 2} ${CARD.width} ${CARD.height}`;

function pathElement({ path, ink, pen, hollow, x = 0, y = 0, scale = 1, turn = 0 }: Mark): string {
  const stroke = pen ? ` stroke="${ink}" stroke-width="${pen}"` : '';
  const transform = `translate(${x} ${y}) rotate(${turn}) scale(${scale})`;
  return `<path d="${path}" fill="${hollow ? 'none' : ink}"${stroke} transform="${transform}"/>`;
}

/** A picture of the marks on a clear ground, a whole card unless `viewBox` says otherwise. */
export const svgOf = (marks: Mark[], viewBox = VIEW_BOX): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" stroke-linecap="round" stroke-linejoin="round">${marks.map(pathElement).join('')}</svg>`;

export const addressOfSvg = (svg: string): string =>
  `data:image/svg+xml,${encodeURIComponent(svg)}`;

export const svgAddress = (marks: Mark[], viewBox?: string): string =>
  addressOfSvg(svgOf(marks, viewBox));
