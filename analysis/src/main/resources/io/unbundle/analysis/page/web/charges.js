// The objects that Sizes charges to a root or a folder. RootAccounts.java explains the accounts.

import { findings, objects, texts } from "./store.js";

/**
 * @typedef {object} Charges
 * @property {(row: number) => number} shareOf how much of an object is charged, from 0 to 1
 * @property {(rows: Uint32Array) => { counted: number, size: number }} sumOf what Sizes makes of some objects
 */

/**
 * Nothing is charged while the accounts have not arrived.
 * @param {"root" | "folder"} grouping
 * @param {string} key
 * @returns {Charges}
 */
export function chargesOf(grouping, key) {
  const { ofRows = [], shared = [], [grouping]: owners = [] } = findings.accounts ?? {};
  const isCounted = owners.map((text) => texts[text] === key);
  const shares = isCounted.map(Number);
  for (const users of shared) {
    shares.push(users.reduce((total, user) => total + shares[user], 0) / users.length);
    isCounted.push(isCounted[users[0]]);
  }
  return {
    shareOf: (row) => shares[ofRows[row]] ?? 0,
    sumOf: (rows) => {
      const bytes = new Float64Array(shares.length);
      let counted = 0;
      for (const row of rows) {
        bytes[ofRows[row]] += objects.columns.size[row];
        counted += Number(isCounted[ofRows[row]]);
      }
      divide(bytes, shared);
      return { counted, size: owners.reduce((total, _, account) => total + shares[account] * bytes[account], 0) };
    },
  };
}

/**
 * Hands on whole bytes, so that the sum is that of Sizes to the byte.
 * @param {Float64Array} bytes of each account
 * @param {number[][]} shared the users of the last accounts
 */
function divide(bytes, shared) {
  for (let back = 1; back <= shared.length; back++) {
    const [amount, users] = [bytes[bytes.length - back], shared[shared.length - back]];
    for (const user of users) {
      bytes[user] += Math.floor(amount / users.length);
    }
    bytes[users[0]] += amount % users.length;
  }
}
