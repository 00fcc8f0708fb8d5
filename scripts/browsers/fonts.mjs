import { execFileSync } from 'node:child_process';
import { findProgram, installDebianPackages } from '../programs.mjs';

/** Debian's package for each family. Without them, the tests would measure empty boxes instead of letters. */
const FONTS = { 'Noto Sans CJK JP': 'fonts-noto-cjk', 'Noto Sans Arabic': 'fonts-noto-core' };

const hasFamily = (family) => !!findProgram('fc-list') && execFileSync('fc-list', [family, 'family']).length > 0;

/** Installs fonts for Chinese, Japanese, Korean and Arabic if there are none. Other systems come with their own. */
export function requireFonts() {
  if (!findProgram('apt-get')) return;
  const missing = Object.keys(FONTS).filter((family) => !hasFamily(family));
  if (missing.length) installDebianPackages(['fontconfig', ...missing.map((family) => FONTS[family])]);
}
