import { after, afterEach } from 'node:test';
import { startSite } from '../../support/pages.mjs';
import { testInstalledCopy } from './support/installed-checks.mjs';
import { createRepository, emptyProject, install } from './support/projects.mjs';

const project = emptyProject();
const { installed } = await install(project, await createRepository());
const site = await startSite({ folder: project });
afterEach(site.closePages);
after(site.close);

testInstalledCopy({ project, installed, site });
