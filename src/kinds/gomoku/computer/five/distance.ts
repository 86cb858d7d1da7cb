// The distance between two cells, in classes. A move close to an earlier one, and in line with it, often follows it up.

const FAR = 8;
/** By the difference of two cells, plus 1024: 0 to 4 along a line, 5 to 7 off the lines, else `FAR`. */
export const DISTANCE_TABLE = new Uint8Array(2048).fill(FAR);
for (let down = -5; down <= 5; down++) {
  for (let right = -5; right <= 5; right++) {
    const steps = Math.max(Math.abs(down), Math.abs(right));
    const inLine = down === 0 || right === 0 || Math.abs(down) === Math.abs(right);
    if (steps > 0) DISTANCE_TABLE[1024 + down * 32 + right] = inLine ? steps - 1 : Math.min(FAR, steps + 3);
  }
}
