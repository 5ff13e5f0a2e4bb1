import { z } from 'zod';

// zod would try `new Function` for speed, which the page's security policy reports as a violation.
z.config({ jitless: true });
