/** The settings in a hash such as `#b=CODE&mode=play`. A host may append more after `#` or `?`. */
export const readHash = (hash: string): URLSearchParams => new URLSearchParams(hash.replace(/[#?]/g, "&"));
