import 'swagger-ui-dist/swagger-ui.css';
import { Box, Container, useComputedColorScheme } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'react-router';
import SwaggerUI from 'swagger-ui-dist/swagger-ui-es-bundle.js';
import { urlOf } from '#contract/client';
import { Logo } from '../frame/logo.tsx';
import classes from './api-page.module.css';

function mount(domNode: HTMLElement | null): void {
  if (!domNode) return;
  SwaggerUI({
    domNode,
    url: urlOf('GET /openapi.json'),
    docExpansion: 'none',
    tagsSorter: 'alpha',
    filter: true,
    syntaxHighlight: false,
    defaultModelsExpandDepth: -1,
    // Its badge would be fetched from swagger.io.
    validatorUrl: null,
  });
}

export function Component(): ReactNode {
  const isDark = useComputedColorScheme() === 'dark';
  useEffect(() => {
    document.documentElement.classList.toggle('dark-mode', isDark);
    return () => document.documentElement.classList.remove('dark-mode');
  }, [isDark]);
  return (
    <Container component="main" size="lg" py="md" px={0}>
      <title>API · Astrolabe</title>
      <Box component={Link} to="/" display="inline-block" mx={20} c="inherit" td="none">
        <Logo />
      </Box>
      <div ref={mount} lang="en" className={classes.reference} />
    </Container>
  );
}
