import { EigenvalueDecomposition } from 'ml-matrix';
import { likeliest } from '../../chances';
import { linedUp } from './lining-up';
import { SHARP, SOFT, type Print } from './print';
import { overlap } from './sheet';

/** A taught card aims at all the others first, or those that were outlined alike would stay a clique. */
const FAVOURS = [4, 6, 12, 12];

export const turned = (face: Float32Array): Float32Array => face.slice().reverse();
export const bothWays = (faces: Print[]): Print[] =>
  faces.flatMap((face) => [face, face.map(turned)]);

/** The taught cards' own outlines are a little off too. */
export function linedUpTogether(prints: Print[]): Print[] {
  const faces = prints.map((print) => linedUp(print, []));
  for (const favour of FAVOURS) {
    for (const [i, print] of prints.entries())
      faces[i] = linedUp(print, bothWays(faces.toSpliced(i, 1)), favour);
  }
  return faces;
}

/** Turns some faces round, so that all agree as well as they can on which end is the top. */
export function sameWayUp(faces: Print[]): Float32Array[] {
  const agreement = faces.map((a) =>
    faces.map((b) => (a === b ? 0 : overlap(a[SOFT], b[SOFT]) - overlap(a[SOFT], turned(b[SOFT])))),
  );
  const ways = new EigenvalueDecomposition(agreement, { assumeSymmetric: true });
  const signs = ways.eigenvectorMatrix.getColumn(likeliest(ways.realEigenvalues));
  return faces.map((face, i) => (signs[i] < 0 ? turned(face[SHARP]) : face[SHARP]));
}
