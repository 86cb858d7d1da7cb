services:
  bot:
    build: .
    env_file: .env
    init: true
    restart: unless-stopped
    volumes:
      - games:/app/data

volumes:
  games:
